import { Runtime } from '@duelog/service-kit';
import { Injectable } from '@nestjs/common';
import type { ApiRequest } from '../routing/api-request.js';

/** Where people reach Duelog, for the addresses that it hands out. */
@Injectable()
export class PublicAddress {
  constructor(private readonly runtime: Runtime) {}

  originOf({ http }: ApiRequest): string {
    return this.runtime.settings.DUELOG_PUBLIC_URL ?? `${http.protocol}://${http.host}`;
  }

  /** Whether an address is of this origin, or of one whose pages may call the API. */
  isTrusted(address: string, request: ApiRequest): boolean {
    if (!URL.canParse(address)) return false;
    // An app's own scheme has no `origin`.
    const { protocol, host } = new URL(address);
    return [this.originOf(request), ...this.runtime.settings.DUELOG_CORS_ORIGINS].includes(
      `${protocol}//${host}`,
    );
  }
}
