// Trials of tables that the tests run small, and `npm run test:tables` in full.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { type Api, bodyOf, times } from './api.js';
import { fixture } from './fixture-games.js';
import { keeper, seat } from './tables.js';

const RESULTS = { '1-0': 1, '0-1': 2, '1/2-1/2': 0 };
const NEAR_MS = 50;
const MAX_TRIES_PER_ROUND = 10;

export function readPgn(text: string) {
  return text.split(/^(?=\[Event )/m).map((game) => {
    const words = game.replace(/\{[^}]*\}|^\[.*|\d+\.+|[?!]/gm, ' ').match(/\S+/g);
    return { result: RESULTS[words.pop()], moves: words };
  });
}

export const realGames = () => readPgn(readFileSync(fixture('lichess-100-games.pgn'), 'utf8'));

/** Plays a recorded game of chess, and ends it as its players did if the rules do not. Gives the match. */
export async function playRealGame(api: Api, players, { moves, result }) {
  const table = await seat(api, 'live-chess', players, '10+0');
  let last;
  for (const [turn, move] of moves.entries())
    last = await bodyOf(table.move((turn % 2) + 1, turn, move), 201);
  if (last.result === null && result !== 0) await bodyOf(table.resign(3 - result));
  if (last.result === null && result === 0) for (const side of [1, 2]) await bodyOf(table.offer(side));

  const match = await api.anyone.read(table.path);
  assert.deepEqual(
    [match.result, match.ranked, (await table.verification()).differences],
    [result, true, []],
  );
  const [{ matchId, ratingBefore, ratingAfter }] = (
    await api.anyone.read(`/players/${players[0].id}/matches`)
  ).items;
  assert.deepEqual([matchId, typeof ratingBefore, typeof ratingAfter], [match.id, 'number', 'number']);
  return match;
}

/** Sends moves within 50 ms of their deadlines, either side. Throws unless the answer and the record agree on each. */
export async function movesAtDeadlines(api: Api, { tables, rounds }) {
  const outcomes = { counted: 0, late: 0 };
  await times(tables, async (index) => {
    const players = await times(2, () => keeper(api));
    for (let round = 0, tries = 0; round < rounds; tries++) {
      assert(tries < MAX_TRIES_PER_ROUND * rounds, 'The first moves keep coming too late.');
      const table = await seat(api, 'vault', players, 'blink');
      await table.move(1, 0, { bid: 1 });
      const { expiresInMs, turn } = (await table.move(2, 0, { bid: 1 })).body;
      if (turn !== 1) continue;
      const share = (round++ * tables + index) / (rounds * tables - 1);
      await delay(expiresInMs + (2 * share - 1) * NEAR_MS);
      const { outcome } = await table.move(1, 1, { bid: 1 });
      const isCounted = outcome === '201';
      if (isCounted) await table.resign(2);
      // Even a refusal shows the ending at once.
      const { result, endReason } = await api.anyone.read(table.path);
      const { items } = await api.anyone.read(`${table.path}/moves`);
      assert.deepEqual(
        [outcome, items.length, result, endReason, (await players[0].read('/me')).currentMatchId],
        isCounted ? ['201', 3, 1, 'resignation', null] : ['409 match_over', 2, 2, 'time', null],
      );
      outcomes[isCounted ? 'counted' : 'late']++;
    }
  });
  return outcomes;
}
