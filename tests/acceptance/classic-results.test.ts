import { expect, test } from '@jest/globals';
import { bodyOf, connect, outcomeOf } from '../support/api.js';
import { sharedDuelog } from '../support/index.js';

const api = connect(sharedDuelog());
const report = (caller, { id }, result) => caller.put(`/matches/${id}/result`, { result });
const abort = (caller, { id }) => caller.post(`/matches/${id}/abort`);
const scoresOf = (...players) => Promise.all(players.map(async (player) => (await player.read('/me')).score));

async function playersMatch(game = 'classic') {
  const [home, away] = await api.players(2);
  return { home, away, match: await bodyOf(home.post('/matches', { game, opponent: away.id }), 201) };
}

test('a match has a confirmBy only while a lone report waits', async () => {
  const { home, away, match } = await playersMatch();
  expect(match.confirmBy).toBeNull();
  const { confirmBy } = await bodyOf(report(home, match, 1));
  expect((Date.parse(confirmBy) - Date.parse(match.startedAt)) / 60_000).toBeCloseTo(10, 0);
  expect((await bodyOf(report(away, match, 1))).confirmBy).toBeNull();
});

test.each([
  [1, [1, -1], ['win', 'loss']],
  [2, [-1, 1], ['loss', 'win']],
  [0, [0, 0], ['draw', 'draw']],
])(
  'result %i moves the scores by %j, enters both histories and frees both',
  async (result, changes, outcomes) => {
    const players = await api.players(2);
    const match = await api.play(players[0], players[1], result);
    expect(match).toMatchObject({
      status: 'ended',
      result,
      winner: players[result - 1]?.ref ?? null,
      ranked: true,
    });
    for (const [index, player] of players.entries()) {
      const score = 1000 + changes[index];
      expect(await player.read('/me')).toMatchObject({
        score,
        playing: false,
        currentMatchId: null,
        balance: '350.00',
      });
      expect(await player.readAll(`/players/${player.id}/matches`)).toMatchObject([
        {
          matchId: match.id,
          game: 'classic',
          opponent: players[1 - index].ref,
          outcome: outcomes[index],
          ranked: true,
          scoreChange: changes[index],
          scoreAfter: score,
          endedAt: match.endedAt,
        },
      ]);
    }
  },
);

test('a concession ends the match', async () => {
  const { home, away, match } = await playersMatch();
  expect(await bodyOf(report(home, match, 2))).toMatchObject({ status: 'ended', winner: away.ref });
  expect(await scoresOf(home, away)).toEqual([999, 1001]);
});

test.each([1, 0])('a report of %i waits until the other side agrees', async (result) => {
  const { home, away, match } = await playersMatch();
  const waiting = { status: 'playing', result: null, sides: [{ report: result }, { report: null }] };
  expect(await bodyOf(report(home, match, result))).toMatchObject(waiting);
  expect(await bodyOf(report(home, match, result))).toMatchObject(waiting);
  expect(await bodyOf(report(away, match, result))).toMatchObject({ status: 'ended', result });
});

test('conflicting reports abort the match as disputed, which counts for nothing', async () => {
  const { home, away, match } = await playersMatch();
  await bodyOf(report(home, match, 1));
  expect(await bodyOf(report(away, match, 2))).toMatchObject({
    status: 'aborted',
    abortReason: 'disputed',
    ranked: false,
    result: null,
    winner: null,
  });
  expect(await away.read('/me')).toMatchObject({ score: 1000, playing: false });
  expect(await home.readAll(`/players/${home.id}/matches`)).toMatchObject([
    { outcome: 'aborted', ranked: false, scoreChange: 0, scoreAfter: 1000 },
  ]);
  expect((await home.read(`/players/${home.id}/standings`)).items).toMatchObject([
    { board: 'overall', wins: 0, losses: 0, draws: 0 },
  ]);
});

test("the referee's result overrules a player's report", async () => {
  const { home, away, match } = await playersMatch();
  await bodyOf(report(home, match, 1));
  expect(await bodyOf(report(api.referee, match, 2))).toMatchObject({ status: 'ended', winner: away.ref });
});

test('an ended match takes its own result again, and no other', async () => {
  const [home, away] = await api.players(2);
  const match = await api.play(home, away, 1);
  expect(await bodyOf(report(api.referee, match, 1))).toEqual(match);
  expect(await outcomeOf(report(api.referee, match, 2))).toBe('409 match_over');
  expect(await outcomeOf(abort(api.referee, match))).toBe('409 match_over');
  expect(await scoresOf(home, away)).toEqual([1001, 999]);
});

test('players can only concede in a match that the referee started', async () => {
  const [home, away] = await api.players(2);
  const match = await api.start(home, away);
  expect(await outcomeOf(report(home, match, 1))).toBe('403 forbidden');
  expect(await outcomeOf(report(home, match, 0))).toBe('403 forbidden');
  expect(await outcomeOf(abort(away, match))).toBe('403 forbidden');
  expect(await bodyOf(report(home, match, 2))).toMatchObject({ status: 'ended', result: 2 });
});

test("players can only concede in a game whose results are the referee's", async () => {
  const { home, away, match } = await playersMatch('refereed');
  expect(await outcomeOf(report(home, match, 1))).toBe('403 forbidden');
  expect(await bodyOf(report(away, match, 1))).toMatchObject({ status: 'ended', result: 1 });
});

test('a game without draws refuses one', async () => {
  const { match } = await playersMatch('no-draws');
  expect(await outcomeOf(report(api.referee, match, 0))).toBe('409 draw_not_allowed');
  expect((await api.anyone.read(`/matches/${match.id}`)).status).toBe('playing');
});

test('an onlooker neither reports nor aborts', async () => {
  const { match } = await playersMatch();
  const onlooker = await api.player();
  expect(await outcomeOf(report(onlooker, match, 1))).toBe('403 forbidden');
  expect(await outcomeOf(abort(onlooker, match))).toBe('403 forbidden');
});

test('the player who was put into a match can abort it, and the one who asked cannot', async () => {
  const { home, away, match } = await playersMatch();
  expect(await outcomeOf(abort(home, match))).toBe('403 forbidden');
  expect((await bodyOf(abort(away, match))).status).toBe('aborted');
  expect(await home.read('/me')).toMatchObject({ score: 1000, playing: false });
  expect(await outcomeOf(report(home, match, 1))).toBe('409 match_over');
});

test('once the player who was put into a match has reported, only the referee can abort', async () => {
  const { away, match } = await playersMatch();
  await bodyOf(report(away, match, 2));
  expect(await outcomeOf(abort(away, match))).toBe('409 already_reported');
  expect((await bodyOf(abort(api.referee, match))).status).toBe('aborted');
});

test("a match with no result is aborted at its game's own time limit", async () => {
  const { home, away, match } = await playersMatch('blitz');
  const ended = await api.anyone.readUntil(`/matches/${match.id}`, ({ status }) => status !== 'playing');
  expect(ended).toMatchObject({ status: 'aborted', abortReason: 'timeout' });
  expect(Date.parse(ended.endedAt) - Date.parse(ended.startedAt)).toBeGreaterThanOrEqual(1_000);
  expect(await scoresOf(home, away)).toEqual([1000, 1000]);
});
