import fc from 'fast-check';

/** Seeded results between teams that are numbered from 0, a few days apart. */
export function drawResults({ teams, matches, seed }: Record<'teams' | 'matches' | 'seed', number>) {
  const draw = fc.tuple(fc.nat(teams - 1), fc.integer({ min: 1, max: teams - 1 }), fc.nat(2));
  return fc.sample(fc.noBias(draw), { seed, numRuns: matches }).map(([home, offset, result], index) => ({
    home,
    away: (home + offset) % teams,
    result,
    playedAt: new Date(Date.UTC(1990, 0, 1 + 3 * index)).toISOString(),
  }));
}

/** A team's row on a board, counted straight from the results. */
export function tallyOf(team: number, results: ReturnType<typeof drawResults>) {
  const played = results.filter(({ home, away }) => home === team || away === team);
  const draws = played.filter(({ result }) => result === 0).length;
  const wins = played.filter(({ home, result }) => result === (home === team ? 1 : 2)).length;
  const losses = played.length - wins - draws;
  return { score: 1000 + wins - losses, wins, losses, draws };
}
