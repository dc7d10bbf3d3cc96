import { LOGS } from '@duelog/contracts';
import { commitsOf } from '@duelog/service-kit';
import type { Check } from '../check.js';

/** A key that two commits hold is a retry that acted again, or a race that both sides won. */
export const keysCheck: Check = {
  name: 'keys',
  invariant: 'No two commits hold the same key',
  unit: 'logs',
  async run({ databases, cut }, findings) {
    for (const source of LOGS.filter((log) => cut.logs[log].logId)) {
      const commits = commitsOf(databases[source]);
      const indexes = await commits.indexes();
      if (!indexes.some(({ key, unique }) => unique && Object.keys(key).join() === 'keys'))
        findings.violation(`The log of ${source} has no unique index on its keys.`);

      const shared = commits.aggregate<{ _id: string; first: number; last: number }>(
        [
          { $match: { _id: { $lte: cut.logs[source].head } } },
          { $project: { keys: 1 } },
          { $unwind: '$keys' },
          { $group: { _id: '$keys', first: { $min: '$_id' }, last: { $max: '$_id' } } },
          { $match: { $expr: { $ne: ['$first', '$last'] } } },
        ],
        { allowDiskUse: true },
      );
      for await (const { _id: key, first, last } of shared) {
        // A nickname's key spells the nickname, and a report may be passed around.
        const shown = key.replace(/^nickname\/.*/s, 'of a nickname');
        findings.violation(`${source}/${first} and ${source}/${last} both hold the key ${shown}.`);
      }
      findings.checked++;
    }
  },
};
