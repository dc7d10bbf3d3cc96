import type { Contender, Couple, Draw } from './contender.js';
import { Costs } from './costs.js';
import { byeCandidates } from './matching.js';

/** Ten players can be paired in 945 ways. */
export const MAX_LOOK_AHEAD_PLAYERS = 10;
/** Beyond this many pairings tried, what is still in doubt is taken to be pairable. */
const MAX_STEPS = 2_000_000;

/** For each player, as bits: whom they have met, and themselves once they have had a bye. */
type Used = number[];

const bit = (place: number) => 1 << place;

/** How many of the rounds to come can still be paired, with no second meeting and no second bye. */
export class LookAhead {
  private readonly known = new Map<string, boolean>();
  private steps = 0;

  /** `later` has those present in each round after this one. */
  constructor(
    private readonly field: Contender[],
    private readonly later: number[][],
  ) {}

  /** The best of the draws that leave the most rounds pairable. `best` is the best of all, and mostly does. */
  choose(best: Draw, present: number[]): Draw {
    const used = this.field.map(({ met, hadBye }, place) =>
      met.reduce((bits, other) => bits | bit(other), hadBye ? bit(place) : 0),
    );
    if (this.canPair(after(used, best), 0, this.later.length)) return best;
    const draws = inOrderOfMerit(this.field, present, [...drawsOf(used, present)]);
    for (let rounds = this.later.length; rounds > 0; rounds--) {
      const draw = draws.find((each) => this.canPair(after(used, each), 0, rounds));
      if (draw) return draw;
    }
    return best;
  }

  private canPair(used: Used, round: number, end: number): boolean {
    if (round === end) return true;
    if (!hasRoom(used, this.later.slice(round, end))) return false;
    const key = `${round}/${end}/${used.join()}`;
    const answer = this.known.get(key) ?? this.search(used, round, end);
    this.known.set(key, answer);
    return answer;
  }

  private search(used: Used, round: number, end: number): boolean {
    for (const draw of drawsOf(used, this.later[round]!))
      if (++this.steps > MAX_STEPS || this.canPair(after(used, draw), round + 1, end)) return true;
    return false;
  }
}

/** Counting alone shows most dead ends: too few opponents for a player, or too few players for the byes. */
function hasRoom(used: Used, rounds: number[][]): boolean {
  const odd = rounds.filter(({ length }) => length % 2 === 1);
  const withoutBye = used.filter((bits, place) => !(bits & bit(place))).length;
  return (
    odd.length <= withoutBye &&
    used.every((bits, place) => {
      const choices = used.filter((_, other) => !(bits & bit(other)) && (other !== place || odd.length > 0));
      return rounds.filter((present) => present.includes(place)).length <= choices.length;
    })
  );
}

function after(used: Used, { couples, bye }: Draw): Used {
  const next = [...used];
  for (const [high, low] of bye === null ? couples : [...couples, [bye, bye] as const]) {
    next[high]! |= bit(low);
    next[low]! |= bit(high);
  }
  return next;
}

function* drawsOf(used: Used, present: number[]): Generator<Draw> {
  const byes = present.length % 2 === 0 ? [null] : present.filter((place) => !(used[place]! & bit(place)));
  for (const bye of byes) {
    const others = present.filter((place) => place !== bye);
    for (const couples of matchingsOf(used, others)) yield { couples, bye };
  }
}

function* matchingsOf(used: Used, [high, ...others]: number[]): Generator<Couple[]> {
  if (high === undefined) return yield [];
  for (const low of others.filter((place) => !(used[high]! & bit(place)))) {
    const rest = others.filter((place) => place !== low);
    for (const couples of matchingsOf(used, rest)) yield [[high, low], ...couples];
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
