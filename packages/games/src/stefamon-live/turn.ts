import type { Moves, Random, Side } from '@duelog/game-kit';
import { MAX_TEAM_SIZE } from '../stefamon/creature.js';
import { BLOWS, damageOf } from './blows.js';
import { activeOf, cornerOf, type LiveMove, type LiveState, rivalOf, SIDES, winnerOf } from './state.js';

const LUCK_PERCENT = { min: 85, max: 115 };
/** From this turn on, the creatures in the ring tire, so that two sides which never strike still finish. */
export const FATIGUE_TURN = 50;
const TURNS_TO_TIRE_OUT = 4;
export const MAX_LIVE_TURNS = FATIGUE_TURN + MAX_TEAM_SIZE * TURNS_TO_TIRE_OUT;

/** Plays both sides' moves. It changes the state that it is given, which is the kit's copy. */
export function playTurn(state: LiveState, moves: Moves<LiveMove>, random: Random): LiveState {
  state.events = [];
  for (const side of SIDES) prepare(state, side, moves[side]!);
  if (state.turn > 0) {
    const [first, second] = strikingOrder(state, random);
    strike(state, first, random);
    strike(state, second, random);
    if (state.turn >= FATIGUE_TURN) for (const side of [second, first]) tire(state, side);
    for (const side of SIDES) replaceFainted(state, side);
  }
  state.turn += 1;
  return state;
}

/** All that comes before the blows. */
function prepare(state: LiveState, side: Side, move: LiveMove): void {
  const corner = cornerOf(state, side);
  if (move.type === 'order') {
    corner.order = move.order;
    return sendIn(state, side, move.order[0]!);
  }
  corner.lastChoice = move.type;
  corner.choices[move.type] += 1;
  if (move.type === 'guard') state.events.push({ type: 'guard', side, slot: corner.active! });
  if (move.type === 'switch') {
    state.events.push({ type: 'withdraw', side, slot: corner.active! });
    sendIn(state, side, move.slot);
  }
}

function sendIn(state: LiveState, side: Side, slot: number): void {
  cornerOf(state, side).active = slot;
  state.events.push({ type: 'enter', side, slot });
}

/** The faster strikes first, but a counter follows the attack that it answers. */
function strikingOrder(state: LiveState, random: Random): [Side, Side] {
  const [one, two] = state.sides;
  const guarding = Number(two.lastChoice === 'guard') - Number(one.lastChoice === 'guard');
  const lead = guarding || activeOf(one).speed - activeOf(two).speed;
  return (lead === 0 ? random.chance(1, 2) : lead > 0) ? [1, 2] : [2, 1];
}

function strike(state: LiveState, side: Side, random: Random): void {
  const [own, rival] = [cornerOf(state, side), cornerOf(state, rivalOf(side))];
  const [striker, target] = [activeOf(own), activeOf(rival)];
  if (striker.lifeLeft === 0) return;
  const blow = BLOWS[own.lastChoice!][rival.lastChoice!];
  if (!blow) {
    if (own.lastChoice === 'special') state.events.push({ type: 'miss', side, slot: own.active! });
    return;
  }
  const damage = damageOf(blow, striker, target, random.int(LUCK_PERCENT.min, LUCK_PERCENT.max));
  target.lifeLeft = Math.max(0, target.lifeLeft - damage);
  state.events.push({
    type: blow.type,
    side,
    slot: own.active!,
    target: rival.active!,
    damage,
    lifeLeft: target.lifeLeft,
    ...(blow.weakened && { weakened: true }),
  });
  if (target.lifeLeft === 0) state.events.push({ type: 'faint', side: rivalOf(side), slot: rival.active! });
}

/** Nobody tires once a side has lost, so both never lose together. */
function tire(state: LiveState, side: Side): void {
  const corner = cornerOf(state, side);
  const [member, slot] = [activeOf(corner), corner.active!];
  if (member.lifeLeft === 0 || winnerOf(state)) return;
  const damage = Math.ceil(member.life / TURNS_TO_TIRE_OUT);
  member.lifeLeft = Math.max(0, member.lifeLeft - damage);
  state.events.push({ type: 'fatigue', side, slot, damage, lifeLeft: member.lifeLeft });
  if (member.lifeLeft === 0) state.events.push({ type: 'faint', side, slot });
}

function replaceFainted(state: LiveState, side: Side): void {
  const corner = cornerOf(state, side);
  if (activeOf(corner).lifeLeft > 0 || winnerOf(state)) return;
  sendIn(
    state,
    side,
    corner.order!.find((slot) => corner.team[slot]!.lifeLeft > 0)!,
  );
}
