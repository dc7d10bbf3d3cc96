import type { CardLine, Format, TieBreak } from '@duelog/contracts';
import { type Cards, totalOf } from './cards.js';

export const DEFAULT_TIE_BREAKS: Record<Format, TieBreak[]> = {
  swiss: ['buchholzCut1', 'buchholz'],
  'round-robin': ['directEncounter', 'sonnebornBerger'],
  knockout: [],
};

/** One round of one player, as Buchholz and Sonneborn-Berger see it. */
interface Encounter {
  /** The opponent's points. */
  strength: number;
  points: number;
  /** The player chose not to play it. */
  isMissed: boolean;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** Each takes a player, and those who are level with them so far. docs/tournaments.md says the same in words. */
export class TieBreaks implements Record<TieBreak, (playerId: string, level: string[]) => number> {
  private readonly encounters = new Map<string, Encounter[]>();

  constructor(
    private readonly cards: Cards,
    format: Format,
  ) {
    const isSwiss = format === 'swiss';
    const strengths = new Map(
      [...cards].map(([id, card]) => [id, isSwiss ? asOpponent(card) : totalOf(card)]),
    );
    for (const [playerId, card] of cards) {
      const own = totalOf(card);
      const encounters = card.flatMap((line) => {
        const { kind, opponentId, points } = line;
        if (kind === 'pending' || (!isSwiss && opponentId === null)) return [];
        // In a Swiss, an unplayed round is a game against somebody with the player's own points.
        const strength = isSwiss && kind !== 'played' ? own : strengths.get(opponentId!)!;
        return { strength, points, isMissed: isSwiss && isMissed(line) };
      });
      this.encounters.set(playerId, encounters);
    }
  }

  buchholz(playerId: string): number {
    return sum(this.encounters.get(playerId)!.map(({ strength }) => strength));
  }

  /** Staying away must not pay, so a round that the player missed is cut before their weakest opponent. */
  buchholzCut1(playerId: string): number {
    const all = this.encounters.get(playerId)!;
    const cuttable = all.some(({ isMissed }) => isMissed) ? all.filter(({ isMissed }) => isMissed) : all;
    return all.length === 0
      ? 0
      : this.buchholz(playerId) - Math.min(...cuttable.map(({ strength }) => strength));
  }

  sonnebornBerger(playerId: string): number {
    return sum(this.encounters.get(playerId)!.map(({ strength, points }) => strength * points));
  }

  /** It counts only if all who are level have played each other. */
  directEncounter(playerId: string, level: string[]): number {
    const hasMetAll = (id: string) => {
      const met = new Set(this.played(id).map(({ opponentId }) => opponentId));
      return level.every((other) => other === id || met.has(other));
    };
    if (!level.every(hasMetAll)) return 0;
    return totalOf(this.played(playerId).filter(({ opponentId }) => level.includes(opponentId!)));
  }

  wins(playerId: string): number {
    return this.played(playerId).filter(({ points }) => points === 1).length;
  }

  private played(playerId: string): CardLine[] {
    return this.cards.get(playerId)!.filter(({ kind }) => kind === 'played');
  }
}

function isMissed({ kind, points }: CardLine): boolean {
  return kind === 'absent' || kind === 'half_point_bye' || (kind === 'forfeit' && points === 0);
}

/** A player who goes home must not drag their opponents down, so each round after their last counts as a draw. */
function asOpponent(card: CardLine[]): number {
  const roundsGone = card.length - 1 - card.findLastIndex(({ kind }) => kind !== 'absent');
  return totalOf(card) + roundsGone / 2;
}
