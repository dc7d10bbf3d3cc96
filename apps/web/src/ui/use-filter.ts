import { useSearchParams } from 'wouter';

/** A choice that lives in the address, so that a link or a reload keeps it. */
export function useFilter(name: string): [value: string | undefined, choose: (value: string) => void] {
  const [params, setParams] = useSearchParams();
  function choose(value: string) {
    const next = new URLSearchParams(params);
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace: true });
  }
  return [params.get(name) || undefined, choose];
}
