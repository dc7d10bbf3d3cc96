import { Catch, type RpcExceptionFilter } from '@nestjs/common';
import { isObservable, lastValueFrom, type Observable, throwError } from 'rxjs';

/** Nest's default filter logs a handler's error and hides it. A transport that retries needs the error itself. */
@Catch()
export class RethrowFilter implements RpcExceptionFilter {
  catch(error: unknown): Observable<never> {
    return throwError(() => error);
  }
}

/** A Nest handler that throws still resolves, to an Observable that fails. This makes it reject. */
export async function outcomeOf(handled: Promise<unknown>): Promise<unknown> {
  const result = await handled;
  return isObservable(result) ? lastValueFrom(result, { defaultValue: undefined }) : result;
}
