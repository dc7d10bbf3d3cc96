import { beforeAll, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { sharedDuelog } from '../support/index.js';
import { rawHttp } from '../support/raw-http.js';

/** More than the gateway reads at once. */
const MATCHES = 510;

const { url, refereeKey } = sharedDuelog();
const http = rawHttp(url);

let loser, winner;

async function sheetAt(path) {
  const { headers, text } = await http.send(`GET ${path}`, { headers: { accept: 'text/csv' } });
  expect(headers.get('content-type')).toBe('text/csv; charset=utf-8');
  return { headers, rows: parse(text, { columns: true }) };
}

beforeAll(async () => {
  [loser, winner] = await Promise.all([http.newPlayer(), http.newPlayer("Zoë O'Neil")]);
  const results = Array.from({ length: MATCHES }, (_, index) => ({
    game: 'classic',
    players: [loser.id, winner.id],
    result: index === 0 ? 2 : 0,
    externalId: `${loser.id}/${index}`,
  }));
  await http.must('POST /results/batch', refereeKey, { results });
});

test('a history comes whole, with names as typed and losses as numbers', async () => {
  const { rows } = await sheetAt(`/players/${loser.id}/matches`);
  expect(rows).toHaveLength(MATCHES);
  expect(new Set(rows.map(({ matchId }) => matchId)).size).toBe(MATCHES);
  expect(rows.at(-1)).toMatchObject({
    opponent: winner.nickname,
    outcome: 'loss',
    scoreChange: '-1',
    scoreAfter: '999',
  });
});

test('with a limit it is one page, and a header leads to the next', async () => {
  const path = `/players/${loser.id}/matches`;
  const first = await sheetAt(`${path}?limit=2`);
  const second = await sheetAt(`${path}?limit=2&cursor=${first.headers.get('x-next-cursor')}`);
  const { items } = await http.must(`GET ${path}?limit=4`);
  expect([...first.rows, ...second.rows].map(({ matchId }) => matchId)).toEqual(
    items.map(({ matchId }) => matchId),
  );
});

test('a leaderboard has a row for each standing', async () => {
  const { headers, rows } = await sheetAt('/leaderboards/classic?by=wins');
  expect(headers.get('vary')).toContain('Accept');
  expect(rows.find(({ playerId }) => playerId === winner.id)).toMatchObject({
    nickname: winner.nickname,
    score: '1001',
    wins: '1',
    draws: String(MATCHES - 1),
  });
  expect((await sheetAt(`/leaderboards/classic?around=${loser.id}&limit=1`)).rows).toMatchObject([
    { playerId: loser.id },
  ]);
});

test('a refusal is still a problem in JSON', async () => {
  const { status, body } = await http.send('GET /leaderboards/no-such-game', {
    headers: { accept: 'text/csv' },
  });
  expect([status, body.code]).toEqual([404, 'not_found']);
});

test('an export holds a long history whole', async () => {
  expect((await http.must('GET /me/export', loser.token)).history).toHaveLength(MATCHES);
});
