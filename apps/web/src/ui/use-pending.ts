import { useRef, useState } from 'react';

/** Runs one piece of work at a time, and ignores a press that comes meanwhile. */
export function usePending(): [isPending: boolean, start: (work: () => Promise<unknown>) => void] {
  const [isPending, setPending] = useState(false);
  // Two presses can come before one render.
  const isBusy = useRef(false);
  function start(work: () => Promise<unknown>) {
    if (isBusy.current) return;
    isBusy.current = true;
    setPending(true);
    void work().finally(() => {
      isBusy.current = false;
      setPending(false);
    });
  }
  return [isPending, start];
}
