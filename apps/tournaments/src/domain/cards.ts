import type { CardLine, Side } from '@duelog/contracts';
import { type Entrant, fieldOf } from './field.js';
import { outcomeAt } from './knockout.js';
import { type Outcome, VOID } from './outcome.js';
import type { Tournament } from './tournament.js';

export type Cards = Map<string, CardLine[]>;

/** What each round brought each player, by the id that they have now. */
export function cardsOf(tournament: Tournament): Cards {
  const field = fieldOf(tournament);
  const cards: Cards = new Map(field.entrants.map(({ playerId }) => [playerId, []]));
  for (const [index, { boards, halfPointByes }] of tournament.rounds.entries()) {
    const round = index + 1;
    const lines = new Map<Entrant, CardLine[]>();
    const add = (entrant: Entrant, line: CardLine) =>
      lines.set(entrant, [...(lines.get(entrant) ?? []), line]);
    const unpaired = (kind: CardLine['kind'], points: number) => ({
      round,
      kind,
      opponentId: null,
      side: null,
      points,
    });

    for (const [at, board] of boards.entries()) {
      const [one, other] = board.players.map((id) => (id === null ? null : field.of(id)));
      const outcome = one === other ? VOID : outcomeAt(tournament, { round, board: at + 1 });
      const line = (side: Side, { playerId: opponentId }: Entrant) => ({
        round,
        kind: outcome?.kind ?? ('pending' as const),
        opponentId,
        side,
        points: pointsOf(outcome, side),
      });
      add(one!, other ? line(1, other) : unpaired('bye', 1));
      if (other) add(other, line(2, one!));
    }
    for (const id of halfPointByes) add(field.of(id), unpaired('half_point_bye', 0.5));
    for (const entrant of field.entrants) {
      const own =
        lines.get(entrant) ?? (tournament.rules.format === 'knockout' ? [] : [unpaired('absent', 0)]);
      cards.get(entrant.playerId)!.push(...counted(own));
    }
  }
  return cards;
}

export function totalOf(card: CardLine[]): number {
  return card.reduce((sum, { points }) => sum + points, 0);
}

function pointsOf(outcome: Outcome | undefined, side: Side): number {
  if (outcome?.result === side) return 1;
  return outcome?.kind === 'played' && outcome.result === 0 ? 0.5 : 0;
}

/** Two merged entries can both have a line in one round. Every game counts, and anything else only for want of one. */
function counted(lines: CardLine[]): CardLine[] {
  const games = lines.filter(({ kind }) => kind === 'played' || kind === 'pending');
  return games.length > 0 ? games : lines.toSorted((a, b) => b.points - a.points).slice(0, 1);
}
