import { type CardLine, type EventData, type TieBreak, tieBreakSchema } from '@duelog/contracts';
import { cardsOf, totalOf } from './cards.js';
import { type Entrant, fieldOf } from './field.js';
import { depths } from './knockout.js';
import { TieBreaks } from './tie-breaks.js';
import type { Tournament } from './tournament.js';

export interface Standing {
  rank: number;
  entrant: Entrant;
  points: number;
  tieBreaks: Record<TieBreak, number>;
  card: CardLine[];
}

/** By points, or in a knock-out by how far each has come, and then by each tie-break. Those still level share a rank. */
export function standingsOf(tournament: Tournament): Standing[] {
  const { format, tieBreaks: order } = tournament.rules;
  const cards = cardsOf(tournament);
  const measures = new TieBreaks(cards, format);
  const rows = fieldOf(tournament).entrants.map((entrant) => {
    const card = cards.get(entrant.playerId)!;
    return { rank: 0, entrant, points: totalOf(card), tieBreaks: {} as Standing['tieBreaks'], card };
  });
  const measure = (name: TieBreak, level: Standing[]) => {
    const playerIds = level.map(({ entrant }) => entrant.playerId);
    for (const row of level) row.tieBreaks[name] = measures[name](row.entrant.playerId, playerIds);
  };

  const reached = format === 'knockout' ? depths(tournament) : undefined;
  let levels = split(rows, ({ entrant, points }) => (reached ? (reached.get(entrant.id) ?? 0) : points));
  // Those that the organiser left out are shown all the same.
  for (const name of tieBreakSchema.options) for (const level of levels) measure(name, level);
  for (const name of order) {
    for (const level of levels) measure(name, level);
    levels = levels.flatMap((level) => split(level, ({ tieBreaks }) => tieBreaks[name]));
  }

  const ranked: Standing[] = [];
  for (const level of levels) {
    const rank = ranked.length + 1;
    ranked.push(...level.map((row) => ({ ...row, rank })));
  }
  return ranked;
}

/**
 * Players who share a rank share the prizes of the places that they fill, and the odd cents go to the higher seeds.
 * A banned or deleted player fills no place.
 */
export function prizesOf(tournament: Tournament): EventData<'TournamentFinished'>['prizes'] {
  const unclaimed = [...tournament.rules.prizeCents];
  const eligible = standingsOf(tournament).filter(
    ({ entrant: { left } }) => left === null || left === 'request',
  );
  return split(eligible, ({ rank }) => -rank).flatMap((level) => {
    const pot = unclaimed.splice(0, level.length).reduce((sum, cents) => sum + BigInt(cents), 0n);
    const [share, odd] = [Number(pot / BigInt(level.length)), Number(pot % BigInt(level.length))];
    return level
      .map(({ entrant }, index) => ({ playerId: entrant.playerId, cents: share + Number(index < odd) }))
      .filter(({ cents }) => cents > 0);
  });
}

/** Groups of equal value, the highest first, each in the order given. */
function split(rows: Standing[], valueOf: (row: Standing) => number): Standing[][] {
  const groups = new Map<number, Standing[]>();
  for (const row of rows) {
    const group = groups.get(valueOf(row)) ?? [];
    groups.set(valueOf(row), group);
    group.push(row);
  }
  return [...groups].sort(([a], [b]) => b - a).map(([, group]) => group);
}
