import assert from 'node:assert/strict';
import { untilEnded } from './match.steps.js';
import type { Table } from './table.js';

const FOOLS_MATE = ['f3', 'e5', 'g4', 'Qh4#'];

/** A short game of chess, with an offer of a draw declined in the middle. Every acknowledged move must be in its record. */
export async function hostedMatch(table: Table) {
  const { caller, players } = table;
  const { id } = await table.asReferee('POST /matches', {
    game: 'live-chess',
    pool: '10+0',
    players: players.map((player) => player.id),
  });
  const path = `/matches/${id}`;
  const made = [];
  for (const [turn, move] of FOOLS_MATE.entries()) {
    const answer = await caller.send(players[turn % 2].token, `POST ${path}/moves`, { turn, move });
    // While a service that moves do not need is down, a start stays unanswered, and the first move's time runs.
    if (answer.body.code === 'match_over') break;
    assert.equal(answer.body.turn, made.push(move), `A move in ${id} gave ${JSON.stringify(answer.body)}`);
    if (turn !== 1) continue;
    await caller.command(players[0].token, `PUT ${path}/draw-offer`);
    await caller.command(players[1].token, `DELETE ${path}/draw-offer`);
  }

  const match =
    made.length === FOOLS_MATE.length ? await caller.read(undefined, path) : await untilEnded(table, id);
  assert.equal(match.endReason ?? match.abortReason, made.length < 2 ? 'no_first_move' : 'rules');
  await table.noteEnding(match);
  table.lastingChecks.push(async () => {
    const { items } = await caller.read(undefined, `${path}/moves`);
    assert.deepEqual(
      items.map(({ move }) => move),
      made,
      `Match ${id} lost or gained moves.`,
    );
  });
}
