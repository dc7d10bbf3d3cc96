import type { Contender, Couple, Draw } from './contender.js';
import { Costs } from './costs.js';
import { byeCandidates } from './matching.js';

/** Ten players can be paired in 945 ways. */
export const MAX_LOOK_AHEAD_PLAYERS = 10;
/** Beyond this many pairings tried, what is still in doubt is taken to be pairable. */
const MAX_STEPS = 1_000_000;

// The bye is one more player here, who takes part in each round that has an odd number. Sets of players are bits.
const BYE = MAX_LOOK_AHEAD_PLAYERS;

/** For each player, those whom they can still meet. */
type Open = number[];

const bit = (place: number) => 1 << place;
const bitsOf = (places: number[]) => places.reduce((bits, place) => bits | bit(place), 0);
const lowest = (bits: number) => 31 - Math.clz32(bits & -bits);
const sizeOf = (bits: number): number => bits && 1 + sizeOf(bits & (bits - 1));
const roundOf = (present: number[]) => bitsOf(present.length % 2 === 0 ? present : [...present, BYE]);

/** How many of the rounds to come can still be paired, with no second meeting and no second bye. */
export class LookAhead {
  private readonly deadEnds = new Set<string>();
  private steps = 0;

  /** `later` has those present in each round after this one. */
  constructor(
    private readonly field: Contender[],
    private readonly later: number[][],
  ) {}

  /** The best of the draws that leave the most rounds pairable. `best` is the best of all, and mostly does. */
  choose(best: Draw, present: number[]): Draw {
    const open = openAmong(this.field);
    const rounds = this.later.map(roundOf);
    const leaves = ({ couples, bye }: Draw) =>
      this.canPair(without(open, bye === null ? couples : [...couples, [bye, BYE]]), rounds);
    while (!this.canPair(open, [roundOf(present), ...rounds])) rounds.pop();
    if (leaves(best)) return best;
    const draws = [...pairingsOf(open, roundOf(present))].map((couples) => ({
      couples: couples.filter(([, low]) => low !== BYE),
      bye: couples.find(([, low]) => low === BYE)?.[0] ?? null,
    }));
    return inOrderOfMerit(this.field, present, draws).find(leaves) ?? best;
  }

  /**
   * The order of the rounds does not matter. So it takes one meeting of a player who has few to spare, and
   * tries it in each different round, and then in none.
   */
  private canPair(open: Open, rounds: number[]): boolean {
    if (rounds.every((round) => round === 0) || ++this.steps > MAX_STEPS) return true;
    const meeting = tightestMeeting(open, rounds);
    if (!meeting) return false;
    const key = `${open.join()}/${rounds.join()}`;
    if (this.deadEnds.has(key)) return false;

    const both = bitsOf(meeting);
    for (const round of new Set(rounds.filter((each) => (each & both) === both))) {
      const others = rounds.toSpliced(rounds.indexOf(round), 1);
      for (const couples of pairingsOf(open, round & ~both))
        if (this.canPair(without(open, [meeting, ...couples]), others)) return true;
    }
    if (this.canPair(without(open, [meeting]), rounds)) return true;
    this.deadEnds.add(key);
    return false;
  }
}

function openAmong(field: Contender[]): Open {
  const everybody = Array.from(
    { length: BYE + 1 },
    (_, place) => bitsOf([...field.keys(), BYE]) & ~bit(place),
  );
  const used = field.flatMap(({ met, hadBye }, place) =>
    (hadBye ? [...met, BYE] : met).map((other): Couple => [place, other]),
  );
  return without(everybody, used);
}

/** Undefined if counting shows a dead end: a player has too few opponents, or too many who cannot do without them. */
function tightestMeeting(open: Open, rounds: number[]): Couple | undefined {
  const players = open.flatMap((bits, place) => {
    const own = rounds.filter((round) => round & bit(place));
    const choices = bits & own.reduce((all, round) => all | round, 0);
    return own.length === 0 ? [] : { place, choices, games: own.length, spare: sizeOf(choices) - own.length };
  });
  const tight = bitsOf(players.filter(({ spare }) => spare === 0).map(({ place }) => place));
  if (players.some(({ choices, games, spare }) => spare < 0 || sizeOf(choices & tight) > games))
    return undefined;
  // While a few byes are yet to be given, everybody seems to have one to spare, and counting shows nothing.
  const fewByes = players.find(({ place, games }) => place === BYE && games < rounds.length);
  const { place, choices } =
    fewByes ?? players.reduce((least, player) => (player.spare < least.spare ? player : least));
  return [place, lowest(choices)];
}

function without(open: Open, couples: Couple[]): Open {
  const next = [...open];
  for (const [one, other] of couples) {
    next[one]! &= ~bit(other);
    next[other]! &= ~bit(one);
  }
  return next;
}

function* pairingsOf(open: Open, players: number): Generator<Couple[]> {
  if (players === 0) return void (yield []);
  const high = lowest(players);
  for (let choices = open[high]! & players; choices !== 0; choices &= choices - 1) {
    const couple: Couple = [high, lowest(choices)];
    for (const couples of pairingsOf(open, players & ~bitsOf(couple))) yield [couple, ...couples];
  }
}

/** By the same measure as `bestDraw`. */
function inOrderOfMerit(field: Contender[], present: number[], draws: Draw[]): Draw[] {
  const measured = byeCandidates(field, present).flatMap((bye, byeOrder) => {
    const others = present.filter((place) => place !== bye);
    const costs = new Costs(field, others);
    return draws
      .filter((draw) => draw.bye === bye)
      .map((draw) => ({
        draw,
        byeOrder,
        breaches: draw.couples.reduce((sum, couple) => sum + costs.breaches(couple), 0),
        cost: draw.couples.reduce((sum, couple) => sum + costs.of(couple), 0),
      }));
  });
  return measured
    .sort((a, b) => a.breaches - b.breaches || a.byeOrder - b.byeOrder || a.cost - b.cost)
    .map(({ draw }) => draw);
}
