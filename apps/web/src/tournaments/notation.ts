import type { CardLine, Pairing } from '@duelog/client';

/** Such as `2½`. */
export function pointsText(points: number): string {
  return points === 0.5 ? '½' : `${Math.floor(points)}${points % 1 === 0 ? '' : '½'}`;
}

/** What each of a board's players has: the points of its games, or + and − for a forfeit. Null before any, and for a void. */
export function scoresOf({ games, result, forfeit, status }: Pairing): [string, string] | null {
  if (status === 'done' && result === null) return null;
  const results = games.flatMap((game) => game.result ?? []);
  const scoreOf = (side: number) =>
    forfeit
      ? result === side
        ? '+'
        : '−'
      : pointsText(
          results.reduce<number>((sum, each) => sum + (each === side ? 1 : each === 0 ? 0.5 : 0), 0),
        );
  return forfeit || results.length > 0 ? [scoreOf(1), scoreOf(2)] : null;
}

export function markOf({ kind, points }: CardLine): string {
  if (kind === 'forfeit') return points > 0 ? '+' : '−';
  return kind === 'pending' ? '…' : pointsText(points);
}
