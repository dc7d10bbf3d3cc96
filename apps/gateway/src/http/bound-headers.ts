import type { IncomingHttpHeaders } from 'node:http';

export const MAX_HEADER_LENGTH = 1_024;
/** Room for any key that an operator may have chosen. */
export const MAX_AUTHORIZATION_LENGTH = 8_192;

/**
 * Cuts each header to its bound before anything parses it. It refuses nothing, since a browser's cookies for another
 * program on this host can be longer. A key or an id that was too long is still too long afterwards.
 */
export function boundHeaders(headers: IncomingHttpHeaders): void {
  for (const [name, value] of Object.entries(headers)) {
    const bound = name === 'authorization' ? MAX_AUTHORIZATION_LENGTH : MAX_HEADER_LENGTH;
    if (typeof value !== 'string' || value.length <= bound) continue;
    // A trusted proxy's word is at the end, after whatever the client claimed.
    headers[name] = name.startsWith('x-forwarded-') ? value.slice(-bound) : value.slice(0, bound);
  }
}
