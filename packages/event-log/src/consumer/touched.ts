const MAX_BATCHES = 64;
const MAX_CHARACTERS = 16_000;
const SEPARATOR = '\n';

/** Whose rows the latest batches wrote. It is stored in the checkpoint, so it holds for every replica's batches. */
export interface Touched {
  /** The checkpoint's revision after the last batch. Any other change of the checkpoint leaves this behind. */
  revision: number;
  /** The subjects of each batch, oldest batch first. One string is much cheaper to read than a list. */
  batches: string[];
}

interface Revised {
  revision: number;
  touched?: Touched;
}

function batchesOf({ revision, touched }: Revised): string[] {
  return touched?.revision === revision ? touched.batches : [];
}

/** For the revision after `current`. Without `subjects`, anybody's rows may have changed. */
export function touchedAfter(current: Revised, subjects: ReadonlySet<string> | undefined): Touched {
  const batches = subjects ? [...batchesOf(current), [...subjects].join(SEPARATOR)].slice(-MAX_BATCHES) : [];
  let characters = batches.reduce((sum, batch) => sum + batch.length, 0);
  while (characters > MAX_CHARACTERS) characters -= batches.shift()!.length;
  return { revision: current.revision + 1, batches };
}

/** Whose rows have changed since an earlier revision. Undefined if the checkpoint no longer tells. */
export function touchedSince(checkpoint: Revised, revision: number): Set<string> | undefined {
  const batches = batchesOf(checkpoint);
  const first = batches.length - (checkpoint.revision - revision);
  if (first < 0 || first > batches.length) return undefined;
  return new Set(batches.slice(first).flatMap((batch) => (batch ? batch.split(SEPARATOR) : [])));
}
