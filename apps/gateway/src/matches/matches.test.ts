import { matchSchema, startingRecord } from '@duelog/contracts';
import { install } from '@duelog/game-kit/installed';
import { expect, test } from '@jest/globals';
import { namesOf } from '../players/directory.js';
import { presentMatch } from './matches.js';

const terms = {
  matchId: 'm',
  game: 'brawl',
  rulesVersion: 1,
  ranked: true,
  unrankedReason: null,
  startedBy: 'player',
  seed: 'top-secret',
  sides: [{ playerId: 'a' }, { playerId: 'gone' }],
  startedAt: '2026-01-01T00:00:00.000Z',
  expiresAt: '2026-01-01T01:00:00.000Z',
};
const started = startingRecord(terms, [{ power: 1 }, { power: 2 }]);
const ended = {
  ...started,
  status: 'ended',
  result: 2,
  log: [{ type: 'hit', side: 2 }],
  privateData: { ip: 1 },
};
const names = namesOf(new Map([['a', { id: 'a', nickname: 'Ada' }]]));
const brawl = { describe: ({ side }, scene) => `${scene.names[side - 1]} hits ${scene.names[2 - side]}.` };
const show = (record, game = brawl, caller = { kind: 'anonymous' }, language = 'en') =>
  presentMatch(record, game && install(game), names, { caller, language });

test('a match that has only started is a whole Match, without its seed', async () => {
  expect(matchSchema.parse(await show(started))).toMatchObject({
    status: 'playing',
    seed: null,
    winner: null,
  });
  expect(JSON.stringify(await show(started))).not.toContain('top-secret');
});

test("a deleted player has no nickname, and a name in the reader's language", async () => {
  expect((await show(ended)).winner).toEqual({ id: 'gone', nickname: null });
  expect((await show(ended)).log[0].text).toBe('Deleted player hits Ada.');
  expect((await show(ended, brawl, undefined, 'pt-BR')).log[0].text).toBe('Jogador excluído hits Ada.');
});

test('a draw has no winner', async () => {
  expect((await show({ ...ended, result: 0 })).winner).toBeNull();
});

test.each([
  ['is gone', null],
  ['has no sentences', {}],
  ['throws', { describe: () => JSON.parse('{') }],
  ['gives no sentence', { describe: () => undefined }],
])('a log stays readable when its game %s', async (_, game) => {
  expect((await show({ ...ended, log: [{ type: 'hit', side: 1 }] }, game)).log[0].text).toBe('Ada: hit.');
});

test.each([
  [{ kind: 'anonymous' }, undefined],
  [{ kind: 'player', playerId: 'stranger' }, undefined],
  [{ kind: 'player', playerId: 'a' }, { ip: 1 }],
  [{ kind: 'referee' }, { ip: 1 }],
  [{ kind: 'admin' }, { ip: 1 }],
])('%j sees the privateData %j', async (caller, seen) => {
  expect((await show(ended, brawl, caller)).privateData).toEqual(seen);
});
