import { randomBytes } from 'node:crypto';
import { COMMITS_COLLECTION, fromDocument } from '@duelog/event-store';
import { v7 as uuid } from 'uuid';
import { appendCommits } from './bulk.js';

/**
 * Repeats the commits of the only match in matchmaking's log, each time with a new id and seed. When Duelog
 * starts again it fights, pays and ranks them all for itself.
 */
export async function seedRematches(matchmaking, count) {
  const documents = await matchmaking.collection(COMMITS_COLLECTION).find().sort({ _id: 1 }).toArray();
  const first = documents.map(fromDocument).map(({ position, ...draft }) => draft);
  const { matchId, seed } = first[0].events[0].data;
  const streamOf = (key) => key.slice(0, key.lastIndexOf('/'));
  const versions = new Map();
  const nextKey = (key) => {
    const stream = streamOf(key);
    versions.set(stream, (versions.get(stream) ?? 0) + 1);
    return `${stream}/${versions.get(stream)}`;
  };
  for (const { keys } of first) keys.forEach(nextKey);

  const json = JSON.stringify(first);
  let rematch = [];
  await appendCommits('matchmaking', matchmaking, count * first.length, () => {
    if (rematch.length === 0) {
      rematch = JSON.parse(
        json.replaceAll(matchId, uuid()).replaceAll(seed, randomBytes(seed.length / 2).toString('hex')),
      );
    }
    const draft = rematch.shift();
    return { ...draft, keys: draft.keys.map(nextKey) };
  });
}
