import { useMutation } from '@tanstack/react-query';
import { cache } from './duelog.js';

/** A command stays pending until the page shows its effects, so nobody acts on old figures. */
export function useCommand<Input = void>(run: (input: Input) => unknown, onError?: (error: Error) => void) {
  return useMutation({
    mutationFn: async (input: Input) => await run(input),
    onSuccess: () => cache.invalidateQueries(),
    onError,
  });
}
