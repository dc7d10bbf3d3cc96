// The baseline of a rebuild. It has a process to itself, because the benchmark's own is slowed by the rows before.
import { COMMITS_COLLECTION, connectDatabase, MAX_COMMITS_PER_READ } from '@duelog/event-store';
import { PROBES } from './probe.js';

const { MONGODB_URL, BATTLES, RANKING } = process.env;
const battles = await connectDatabase(MONGODB_URL, BATTLES);
const ranking = await connectDatabase(MONGODB_URL, RANKING);

/** It computes nothing and builds no index. It reads on while it writes, as the rebuild does. */
async function copyHistory() {
  const commits = battles.collection(COMMITS_COLLECTION);
  const options = {
    sort: { _id: 1 },
    limit: MAX_COMMITS_PER_READ,
    batchSize: MAX_COMMITS_PER_READ + 1,
    projection: { events: 1 },
  };
  let writing;
  for (let after = 0; ;) {
    const batch = await commits.find({ _id: { $gt: after } }, options).toArray();
    const entries = batch.flatMap(entriesOf);
    await writing;
    if (batch.length === 0) return;
    writing = ranking.collection('copy').insertMany(entries, { ordered: false });
    after = batch.at(-1)._id;
  }
}

function entriesOf({ _id, events: [{ data }] }) {
  return data.sides.map(({ playerId }, index) => ({
    _id: _id * 2 + index,
    playerId,
    matchId: data.matchId,
    game: data.game,
    opponentId: data.sides[1 - index].playerId,
    outcome: data.result === index + 1 ? 'win' : 'loss',
    ranked: data.ranked,
    scoreChange: 0,
    scoreAfter: 0,
    ratingBefore: 0,
    ratingAfter: 0,
    endedAt: new Date(data.endedAt),
  }));
}

Object.assign(PROBES, { copyHistory });
process.on('disconnect', () => process.exit());
process.send('ready');
