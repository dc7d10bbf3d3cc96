import { type Page, type Refusal, refuseField } from '@duelog/contracts';
import type { z } from 'zod';

/** A cursor is the sort key of the last item read, so a page costs the same however deep it lies. */
export function encodeCursor(key: unknown): string {
  return Buffer.from(JSON.stringify(key)).toString('base64url');
}

/** `after` is undefined for the first page. With `list`, the key is a tuple that must begin with that. */
export function decodeCursor<Key>(
  cursor: string | undefined,
  schema: z.ZodType<Key>,
  list?: string,
): { after?: Key } | Refusal {
  if (cursor === undefined) return {};
  try {
    const after = schema.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
    if (list === undefined || (after as unknown[])[0] === list) return { after };
  } catch {
    // It is refused below.
  }
  return refuseField('cursor', 'This is not a cursor of this list. Send a nextCursor as it was given');
}

/** Makes a page out of up to `limit + 1` rows. The extra row only shows that there are more. */
export function pageOf<Row>(rows: Row[], limit: number, keyOf: (row: Row) => unknown): Page<Row> {
  const items = rows.slice(0, limit);
  const last = items.at(-1);
  return { items, nextCursor: rows.length > limit && last ? encodeCursor(keyOf(last)) : null };
}
