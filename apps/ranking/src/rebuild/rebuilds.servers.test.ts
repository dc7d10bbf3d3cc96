import { pause } from '@duelog/async';
import { correctionRebuildId, systemCalls } from '@duelog/contracts';
import { Checkpoints } from '@duelog/event-log';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { corrected, ended, registered } from '../testing/events.js';
import { TestRanking, until } from '../testing/test-ranking.js';
import { VIEWS_VERSION } from '../views/ranking.views.js';

let installation, log, matches;
beforeEach(() => {
  installation = new TestRanking();
  log = installation.log;
  matches = Array.from({ length: 10 }, () => ended('ann', 'bob', 1));
  log.append('accounts', registered('ann'), registered('bob'));
  log.append('battles', ...matches);
});
afterEach(() => installation.close());

/** No correction is small enough to be made in place. */
const start = () => installation.start({ DUELOG_MEND_ROWS: 0 });
const voiding = (index) => corrected([matches[index].data.matchId], null);
const annsWins = async (ranking) =>
  (await ranking.board('overall', { around: 'ann', limit: 1 })).items[0].wins;
const checkpoints = async () => new Checkpoints(await installation.database());

async function started() {
  const ranking = await start();
  await until(async () => (await ranking.board('overall')).total === 2);
  return ranking;
}

/** Voids a match, and stops the rebuild half-way through battles' log. */
async function halfRebuilt(ranking) {
  const hold = log.holdNextReplayAt(5);
  const id = correctionRebuildId(await ranking.given('battles', voiding(0)));
  await until(async () => (await ranking.progress(id)).processed === 7);
  return { id, release: hold.release };
}

test('the old generation serves and takes new matches until the new one has caught up, and is then dropped', async () => {
  const ranking = await started();
  const { id, release } = await halfRebuilt(ranking);

  await ranking.given('battles', ended('ann', 'bob', 1), ended('ann', 'bob', 1));
  expect(await annsWins(ranking)).toBe(12);
  expect(await ranking.progress(id)).toEqual({
    id,
    service: 'ranking',
    status: 'running',
    processed: 7,
    total: 13,
  });

  release();
  expect(await ranking.done(id)).toMatchObject({ processed: 15, total: 15 });
  expect(await annsWins(ranking)).toBe(11);
  await until(async () => (await installation.generations()).join() === '2');
});

test('corrections and requests that arrive during a rebuild share the next one', async () => {
  const ranking = await started();
  const { release } = await halfRebuilt(ranking);
  const ids = [(await ranking.call(systemCalls.rebuild, null)).id];
  for (const index of [1, 2, 3])
    ids.push(correctionRebuildId(await ranking.given('battles', voiding(index))));
  expect(await ranking.progress(ids[1])).toMatchObject({ status: 'running' });

  release();
  await Promise.all(ids.map((id) => ranking.done(id)));

  expect(await annsWins(ranking)).toBe(6);
  expect(await (await checkpoints()).read()).toMatchObject({ generation: 3, reserved: 3 });
});

test('a rebuild that is cut short starts again by itself, and its remains are dropped', async () => {
  const killed = await started();
  const { id } = await halfRebuilt(killed);
  await killed.stop();
  expect(await installation.generations()).toEqual([1, 2]);

  const ranking = await start();
  await ranking.done(id);

  expect(await annsWins(ranking)).toBe(9);
  expect(await installation.generations()).not.toContain(2);
});

test('a builder that was overtaken cannot switch, and leaves nothing behind', async () => {
  const ranking = await started();
  const { id, release } = await halfRebuilt(ranking);
  await (await checkpoints()).reserve(VIEWS_VERSION);

  release();
  await ranking.done(id);

  expect((await (await checkpoints()).read()).generation).toBe(4);
  expect(await installation.generations()).not.toContain(2);
  expect(await installation.audit()).toEqual([]);
});

test('with two replicas under constant load, reads never fail, go backwards or miss an applied match', async () => {
  const replicas = [await started(), await started()];
  let playing = true;
  let played = matches.length;
  async function play() {
    for (; playing; await pause(2)) {
      log.append('battles', ended('ann', 'bob', 1), ended('bob', 'cy', 1));
      played++;
    }
  }
  async function read() {
    for (let turn = 0, seen = 0; playing; turn++) {
      const atLeast = played;
      await replicas[turn % 2].caughtUp();
      const wins = await annsWins(replicas[(turn + 1) % 2]);
      expect(wins).toBeGreaterThanOrEqual(Math.max(seen, atLeast));
      seen = wins;
    }
  }
  async function rebuild() {
    for (const replica of replicas) await replica.rebuild();
    return installation.audit();
  }

  const [differences] = await Promise.all([rebuild().finally(() => (playing = false)), play(), read()]);

  await replicas[0].caughtUp();
  expect(differences).toEqual([]);
  expect(await annsWins(replicas[1])).toBe(played);
  expect((await (await checkpoints()).read()).generation).toBeGreaterThanOrEqual(3);
});

test('a first start over an old log serves nothing half-built or uncorrected', async () => {
  log.append('battles', voiding(0));
  const [live, rebuild] = [log.holdNextReplayAt(5), log.holdNextReplayAt(5)];
  const ranking = await start();

  for (const hold of [live, rebuild]) {
    await until(() => hold.isWaiting);
    expect(await ranking.board('overall')).toMatchObject({ refused: 'unavailable' });
    expect((await ranking.call(systemCalls.status, null)).problems).toEqual(['Rebuilding its views']);
    hold.release();
  }

  await ranking.amended();
  expect(await annsWins(ranking)).toBe(9);
  expect((await ranking.call(systemCalls.status, null)).problems).toEqual([]);
});

test("raising the views' version gives corrected boards, even over a rebuild that was cut short", async () => {
  const old = await started();
  const { id } = await halfRebuilt(old);
  await old.stop();
  const stored = await checkpoints();
  await stored.swap(await stored.read(), { viewsVersion: VIEWS_VERSION - 1 });

  const ranking = await start();
  const firstAnswer = await until(async () => (await ranking.board('overall')).items);

  expect(firstAnswer[0]).toMatchObject({ playerId: 'ann', wins: 9 });
  expect(await ranking.progress(id)).toMatchObject({ status: 'done' });
});

test('a position without a correction is done already, and an id that names nothing is not found', async () => {
  const ranking = await started();
  expect(await ranking.progress(correctionRebuildId(4))).toMatchObject({ status: 'done' });
  for (const id of [correctionRebuildId(11), 'ranking-2', 'ranking-at-04', 'ranking-x', '']) {
    expect(await ranking.progress(id)).toMatchObject({ refused: 'not_found' });
  }
});

test('an audit names a standing that differs from the replay, and a rebuild repairs it', async () => {
  const ranking = await started();
  const standings = (await installation.database()).collection('standings.1');
  await standings.updateOne({ 'standing.playerId': 'ann' }, { $inc: { 'standing.wins': 1 } });

  expect(await installation.audit()).toEqual([
    expect.stringMatching(/^standings: serves .*"wins":11.*"wins":10/),
  ]);
  await ranking.rebuild();
  expect(await installation.audit()).toEqual([]);
});

const STAGES = ['the draft', 'the match', 'the void', 'the replay', 'the switch', 'the end'];

test.each(STAGES)(
  'the players of a voided match are on the board if their registration arrives before %s',
  async (arrival) => {
    const before = (stage) => stage === arrival && log.append('accounts', registered('cy'), registered('di'));
    const match = ended('cy', 'di', 1);
    before('the draft');
    const ranking = await start();
    before('the match');
    await ranking.given('battles', match);
    const hold = log.holdNextReplayAt(5);
    before('the void');
    await ranking.given('battles', corrected([match.data.matchId], null));
    before('the replay');
    await until(() => hold.isWaiting);
    // Their match has made their standings, so by now a registration changes no row of the generation that serves.
    before('the switch');
    hold.release();
    await ranking.amended();
    before('the end');
    await ranking.caughtUp();
    expect((await ranking.board('overall')).items.map(({ playerId }) => playerId).sort()).toEqual([
      'ann',
      'bob',
      'cy',
      'di',
    ]);
  },
);

test("a rebuild that keeps failing shows in every replica's status, with its cause, until it succeeds", async () => {
  const ranking = await started();
  const other = await start();
  const problemsOf = async (replica) => (await replica.call(systemCalls.status, null)).problems;
  const problems = async () => [...(await problemsOf(ranking)), ...(await problemsOf(other))];
  log.follow = () => {
    throw new Error('No room on the disk');
  };
  await ranking.given('battles', voiding(0));
  await until(async () => (await problems()).length === 2);
  expect(await problems()).toEqual(Array(2).fill('The chore "rebuild" keeps failing: No room on the disk'));

  delete log.follow;
  await ranking.amended();
  await until(async () => (await problems()).length === 0);
});
