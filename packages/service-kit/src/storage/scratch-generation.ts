import { randomInt } from 'node:crypto';
import type { Connection } from 'mongoose';

/**
 * Lends a generation of views for a replay, and drops its collections afterwards. It lies in the service's own
 * database, so that the role readWrite is enough. Its number is negative, so no service serves or drops it.
 */
export async function withScratchGeneration<Result>(
  database: Connection,
  replay: (generation: number) => Promise<Result>,
): Promise<Result> {
  const generation = -randomInt(1, 2 ** 31);
  try {
    return await replay(generation);
  } finally {
    for (const { name } of await database.listCollections()) {
      if (name.endsWith(`.${generation}`)) await database.dropCollection(name);
    }
  }
}
