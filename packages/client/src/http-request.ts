import { DuelogError } from './problem.js';

export interface Route {
  method: string;
  path: string;
  /** Whether it takes a player's access token. */
  player?: boolean;
  /** Whether its body is the input's `input`, rather than the input's own fields. */
  openBody?: boolean;
}

export interface HttpRequest {
  method: string;
  /** The path and the query. */
  target: string;
  headers: Record<string, string | undefined>;
  body?: string;
}

/** Deals the input's fields out: to the path if it names them, else to a GET's query or a command's body. */
export function requestFor({ method, path, openBody }: Route, input: object = {}): HttpRequest {
  const fields = new Map<string, unknown>(Object.entries(input).filter(([, value]) => value !== undefined));
  const target = path.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = fields.get(name);
    fields.delete(name);
    return segmentOf(name, value);
  });
  if (method === 'GET') {
    const pairs = [...fields]
      .filter(([, value]) => value !== null)
      .map(([name, value]) => [name, String(value)]);
    const query = new URLSearchParams(pairs as [string, string][]).toString();
    return { method, target: query ? `${target}?${query}` : target, headers: {} };
  }
  if (fields.size === 0) return { method, target, headers: {} };
  const body = JSON.stringify(openBody ? fields.get('input') : Object.fromEntries(fields));
  return { method, target, headers: { 'content-type': 'application/json' }, body };
}

/** Nothing, or only dots, cannot be escaped in a URL, and would lead to another route. */
function segmentOf(name: string, value: unknown): string {
  const text = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  if (!/^\.{0,2}$/.test(text)) return encodeURIComponent(text);
  const message = 'Give an id or a name';
  const errors = [{ path: name, message }];
  throw new DuelogError({ status: 400, code: 'invalid_request', detail: `${name}: ${message}`, errors });
}
