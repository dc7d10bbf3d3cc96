import DataLoader from 'dataloader';
import { Watermark } from './watermark.js';

const MAX_BATCH_SIZE = 1_000;
/** A query that is slower than this holds no other back. */
const MAX_WAIT_MS = 20;

/**
 * Makes lookups share a query: those of one turn of the event loop, and those that arrive while the query before
 * runs. Nothing is cached, and a lookup never joins a query that has already begun, so it sees every write
 * acknowledged before it.
 */
export function batched<Key, Value>(
  lookUp: (keys: readonly Key[]) => Promise<Value[]>,
  maxWaitMs = MAX_WAIT_MS,
): (key: Key) => Promise<Value> {
  const ended = new Watermark();
  let begun = 0;
  async function query(keys: readonly Key[]) {
    const turn = ++begun;
    return lookUp(keys).finally(() => ended.raise(turn));
  }
  const loader = new DataLoader(query, {
    cache: false,
    maxBatchSize: MAX_BATCH_SIZE,
    batchScheduleFn: (dispatch) => void ended.reaches(begun, maxWaitMs).then(() => setImmediate(dispatch)),
  });
  return (key) => loader.load(key);
}

/** `batched`, for a query that asks the same for everybody. */
export function shared<Value>(read: () => Promise<Value>): () => Promise<Value> {
  let next: Promise<Value> | undefined;
  const ask = batched<'next', Value>(async () => {
    next = undefined;
    return [await read()];
  });
  return () => (next ??= ask('next'));
}

/** `batched`, for documents that are found by their `_id`. */
export function batchedById<Id, Row extends { _id: Id }>(
  find: (ids: Id[]) => Promise<Row[]>,
): (id: Id) => Promise<Row | undefined> {
  return batched(async (ids: readonly Id[]) => {
    const rows = new Map((await find([...new Set(ids)])).map((row) => [row._id, row]));
    return ids.map((id) => rows.get(id));
  });
}
