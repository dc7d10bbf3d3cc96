import DataLoader from 'dataloader';

const MAX_BATCH_SIZE = 1_000;

/**
 * Makes the lookups of one turn of the event loop share a query. Nothing is cached, and a lookup never joins
 * a query that has already begun, so it sees every write acknowledged before it.
 */
export function batched<Key, Value>(
  lookUp: (keys: readonly Key[]) => Promise<Value[]>,
): (key: Key) => Promise<Value> {
  const loader = new DataLoader(lookUp, {
    cache: false,
    maxBatchSize: MAX_BATCH_SIZE,
    batchScheduleFn: (dispatch) => setImmediate(dispatch),
  });
  return (key) => loader.load(key);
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
