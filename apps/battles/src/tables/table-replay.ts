import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { type EventData, hashSeed, type Pair, type Result } from '@duelog/contracts';
import type { Moves } from '@duelog/game-kit';
import { type InstalledGame, MAX_TURNS, type Position } from '@duelog/game-kit/installed';
import { contestOf, drawsRewards, rewardsFor } from '../domain/battle.js';
import type { Match } from '../domain/match.js';
import { hashTurn, parsedMoves, type Table } from '../domain/tables/table.js';

export interface StoredTable {
  table: Table;
  last: Position;
  moves: EventData<'MoveMade'>[];
}

/** Plays every move again from the seed. Gives what differs from the record, and throws if the game does. */
export async function differencesOnReplayOfTable(
  { terms, ending }: Match,
  loadouts: Pair<unknown>,
  { table, last, moves }: StoredTable,
  game: InstalledGame,
): Promise<string[]> {
  const { fighters, ...sitting } = contestOf(terms, loadouts);
  const turns: Moves<string>[] = [];
  for (const { turn, side, move } of moves) turns[turn] = { ...turns[turn], [side]: move };

  let position = await game.run('setUp', { ...sitting, fighters });
  let movesHash = hashSeed(sitting.seed);
  for (let turn = 0; turn < table.turn; turn++) {
    const made = turns[turn] ?? {};
    if (Object.keys(made).join() !== position.toMove.join())
      return [`In turn ${turn}, the wrong sides moved.`];
    position = await game.run('replayTurn', {
      ...sitting,
      turn,
      state: position.state,
      moves: parsedMoves(made),
    });
    movesHash = hashTurn(movesHash, made);
    await yieldToOthers();
  }

  const result = ending?.result ?? null;
  const rewards =
    result !== null && drawsRewards(terms, game) ? await rewardsFor(terms, loadouts, game, result) : [];
  const checks: [holds: boolean, difference: string][] = [
    [movesHash === ending?.logHash, 'The stored moves do not have the hash that was published.'],
    [isDeepStrictEqual(position.state, last.state), 'The re-run ends in another position.'],
    [result === null || result === resultBy(position, table), 'The re-run gives another result.'],
    [isDeepStrictEqual(rewards, ending?.rewards), 'The re-run gives other rewards.'],
  ];
  return checks.filter(([holds]) => !holds).map(([, difference]) => difference);
}

/** Where the rules give no result, the players or the clock must have. */
function resultBy(position: Position, { turn, ending }: Table): Result | null {
  if (position.result !== null) return position.result;
  if (ending?.endReason === 'rules') return turn >= MAX_TURNS ? 0 : null;
  return ending?.result ?? null;
}
