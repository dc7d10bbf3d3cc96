import { defineGame, type Fighter, type Side, type TurnRules } from '@duelog/game-kit';
import type { Creature, Lineup } from '../stefamon/creature.js';
import { botLineup, prizeFor } from '../stefamon/stefamon.js';
import { chooseMove } from './bot.js';
import {
  benchOf,
  type Corner,
  cornerOf,
  type LiveMove,
  type LiveState,
  moveSchema,
  SIDES,
  winnerOf,
} from './state.js';
import { playTurn } from './turn.js';

const turns: TurnRules<Lineup, LiveState, LiveMove, LiveState> = {
  setup: ([one, two]) => ({ turn: 0, sides: [cornerFor(one), cornerFor(two)], events: [] }),
  toMove: () => SIDES,
  move: moveSchema,
  refuse,
  play: playTurn,
  result: winnerOf,
  view(state, viewer) {
    const shown = (side: Side) => ({ ...cornerOf(state, side), ...(side !== viewer && { order: null }) });
    return { ...state, sides: [shown(1), shown(2)] };
  },
  legalMoves,
  bot: chooseMove,
};

/** StefaMon, turn by turn. Only the bot's team comes from `catalogue`: the turns never read it. */
export function createStefamonLive(catalogue: readonly Creature[]) {
  return defineGame({
    id: 'stefamon-live',
    name: 'StefaMon Live',
    draws: false,
    profileFrom: 'stefamon',
    pools: [
      { id: 'standard', clock: { perMoveSeconds: 30 } },
      { id: 'casual', ranked: false, clock: { perMoveSeconds: 60 }, botAfterSeconds: 10 },
    ],
    bot: botLineup(catalogue),
    turns,
    rewards: prizeFor,
  });
}

function cornerFor({ loadout }: Fighter<Lineup>): Corner {
  return {
    team: loadout.team.map((creature) => ({ ...creature, lifeLeft: creature.life })),
    active: null,
    order: null,
    lastChoice: null,
    choices: { attack: 0, special: 0, guard: 0, switch: 0 },
  };
}

function refuse(state: LiveState, side: Side, move: LiveMove): string | null {
  const corner = cornerOf(state, side);
  const slots = [...corner.team.keys()];
  if (corner.active === null) {
    const isOrder =
      move.type === 'order' &&
      move.order.length === slots.length &&
      slots.every((slot) => move.order.includes(slot));
    return isOrder ? null : `Choose your order first: ${JSON.stringify(slots)} in any order, each once.`;
  }
  if (move.type === 'order') return 'Your order is chosen. Attack, use a special move, guard or switch.';
  if (move.type !== 'switch' || benchOf(corner).includes(move.slot)) return null;
  return 'Switch to a StefaMon of yours that is out of the ring and has not fainted.';
}

/** Six creatures have 720 orders. All are legal, but only one is listed for each creature that could lead. */
function legalMoves(view: LiveState, side: Side): LiveMove[] {
  const corner = cornerOf(view, side);
  const bench = benchOf(corner);
  if (corner.active === null) {
    return bench.map((lead) => ({ type: 'order', order: [lead, ...bench.filter((slot) => slot !== lead)] }));
  }
  const switches = bench.map((slot) => ({ type: 'switch' as const, slot }));
  return [{ type: 'attack' }, { type: 'special' }, { type: 'guard' }, ...switches];
}
