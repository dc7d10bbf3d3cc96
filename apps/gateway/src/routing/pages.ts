import { isRefusal, type Page, type PageRequest } from '@duelog/contracts';
import { decodeCursor, encodeCursor } from '@duelog/service-kit';
import { z } from 'zod';
import { Problem } from '../problems/problem.js';

/** The most rows of one list in a CSV file or an export. */
const MAX_STREAMED_ROWS = 1_000_000;
const ROWS_PER_READ = 500;

const offsetSchema = z.int().min(0);

/** Pages a list that is fixed while the gateway runs. */
export function pageOfList<Item>(items: readonly Item[], { limit, cursor }: PageRequest): Page<Item> {
  const decoded = decodeCursor(cursor, offsetSchema);
  if (isRefusal(decoded)) throw Problem.from(decoded);
  const start = decoded.after ?? 0;
  const end = start + limit;
  return { items: items.slice(start, end), nextCursor: end < items.length ? encodeCursor(end) : null };
}

/**
 * Every item of a list, read a page at a time as they are taken. The first page is read at once, while a
 * refusal can still become a status. A list beyond the bound throws, so that it never passes for complete.
 */
export async function wholeList<Item>(
  read: (page: PageRequest) => Promise<Page<Item>>,
): Promise<AsyncIterable<Item>> {
  async function* from(page: Page<Item>) {
    yield* page.items;
    for (let rows = page.items.length; page.nextCursor !== null; rows += page.items.length) {
      if (rows >= MAX_STREAMED_ROWS) throw new Error(`A list has over ${MAX_STREAMED_ROWS} rows.`);
      page = await read({ limit: ROWS_PER_READ, cursor: page.nextCursor });
      yield* page.items;
    }
  }
  return from(await read({ limit: ROWS_PER_READ }));
}
