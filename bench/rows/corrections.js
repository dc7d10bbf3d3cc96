import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';
import { COMMITS_COLLECTION } from '@duelog/event-store';
import { startDuelog } from '../rig/duelog.js';
import { count, figure, timeMs } from '../rig/statistics.js';
import { servingViews } from '../seeds/board.js';
import { digestOf, rebuild, rebuilt, seedHistory } from '../seeds/history.js';

const RARE_EVERY = 100;
const RECENT_MATCHES = 1_000;
/** Each is corrected, and then corrected back. */
const MATCHES_CORRECTED = 3;
const PLAY_PAUSE_MS = 200;

export const rows = ['corrections'];

export async function measure(rig) {
  const size = rig.size.matches.many;
  const history = await seedHistory(rig, size, { rareEvery: RARE_EVERY });
  const duelog = await startDuelog(rig, history);
  const [rebuildMs, , played] = await whilePlaying(duelog, history, () => timeMs(() => rebuild(duelog)));
  const digest = async () => digestOf(await servingViews(history.ranking), size + played);
  const rebuiltDigest = await digest();

  /** From the request until its rebuild is done, after which the history must show it. */
  async function correct(position, result) {
    const { events } = await history.battles.collection(COMMITS_COLLECTION).findOne({ _id: position });
    const { matchId, sides } = events[0].data;
    const tookMs = await timeMs(async () => {
      const body = { result, reason: 'Benchmark' };
      await rebuilt(
        duelog,
        (await duelog.api.put(`/admin/matches/${matchId}/result`, body, duelog.adminKey)).rebuildId,
      );
    });
    const [winner, loser] = (result === 1 ? sides : sides.toReversed()).map(({ playerId }) => playerId);
    const wins = await duelog.api.get(`/players/${winner}/matches?opponent=${loser}&outcome=win&limit=100`);
    assert.ok(
      wins.nextCursor || wins.items.some((win) => win.matchId === matchId),
      'The correction does not show.',
    );
    return tookMs;
  }

  /** Each match was won by its first side, so this leaves the standings exactly as the rebuild made them. */
  async function correctAndBack(positionOf) {
    const timesMs = [];
    for (const result of [2, 1]) {
      for (let index = 0; index < MATCHES_CORRECTED; index++)
        timesMs.push(await correct(positionOf(index), result));
      assert.equal(
        (await digest()) === rebuiltDigest,
        result === 1,
        'The standings are not what they should be.',
      );
    }
    return timesMs;
  }

  const recent = await correctAndBack((index) => Math.max(size + played - RECENT_MATCHES, 0) + 1 + index);
  const rare = await correctAndBack((index) => (index + 1) * RARE_EVERY);
  const [inPlace, waitInPlaceMs] = await whilePlaying(duelog, history, () => correct(RARE_EVERY, 2));
  const [first, waitInRebuildMs] = await whilePlaying(duelog, history, () => correct(1, 2));

  const name = `Correction among ${count(size)} matches`;
  const against = (where, timesMs, atMost) =>
    figure(
      `${name}: ${where}`,
      's',
      timesMs.map((ms) => ms / 1_000),
      {
        baseline: { name: 'a full rebuild', values: timesMs.map(() => rebuildMs / 1_000) },
        atMost,
      },
    );
  return {
    corrections: [
      against(`${count(RECENT_MATCHES)} from the end`, recent, 0.01),
      against('at the start of a game with 1% of them', [...rare, inPlace], 0.05),
      against('at the very start', [first], 1.2),
      figure('Longest wait of a new result, while that game is rated again', 'ms', [waitInPlaceMs]),
      figure('Longest wait of a new result, while all are rated again', 'ms', [waitInRebuildMs]),
    ],
  };
}

/** Records results one after another meanwhile. Gives what the work gave, the longest that one took, and their number. */
async function whilePlaying({ api, refereeKey }, { players }, work) {
  const result = { game: 'classic', players: players.slice(-2).map(({ playerId }) => playerId), result: 1 };
  const timesMs = [];
  let isWorking = true;
  async function play() {
    do {
      timesMs.push(await timeMs(() => api.post('/results', result, refereeKey)));
      await delay(PLAY_PAUSE_MS);
    } while (isWorking);
  }
  const [value] = await Promise.all([work().finally(() => (isWorking = false)), play()]);
  return [value, Math.max(...timesMs), timesMs.length];
}
