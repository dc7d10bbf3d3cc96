// Glicko-2, as in Mark Glickman's "Example of the Glicko-2 system". The letters are the paper's.

export interface Skill {
  rating: number;
  deviation: number;
  volatility: number;
}

export interface Encounter {
  opponent: Skill;
  /** 1 for a win, 0.5 for a draw, 0 for a loss. */
  points: number;
}

export const STARTING_SKILL: Skill = { rating: 1500, deviation: 350, volatility: 0.06 };

const MAX_DEVIATION = STARTING_SKILL.deviation;
/**
 * With one match to a period, volatility creeps upwards, and after some 100,000 close matches of one player
 * it diverges and takes the rating with it. No ordinary career comes near this bound.
 */
const MAX_VOLATILITY = 0.5;
const PROVISIONAL_ABOVE_DEVIATION = 110;
const TAU = 0.5;
const SCALE = 173.7178;
const TOLERANCE = 1e-6;

export function isProvisional({ deviation }: Skill): boolean {
  return deviation > PROVISIONAL_ABOVE_DEVIATION;
}

/** How many empty periods it takes until a skill is provisional. */
export function periodsUntilProvisional(skill: Skill): number {
  const room = PROVISIONAL_ABOVE_DEVIATION ** 2 - skill.deviation ** 2;
  return isProvisional(skill) ? 0 : Math.floor(room / (skill.volatility * SCALE) ** 2) + 1;
}

/** Periods without a match leave the rating alone, and make it less certain. */
export function afterEmptyPeriods({ rating, deviation, volatility }: Skill, periods: number): Skill {
  const grown = Math.sqrt(deviation ** 2 + periods * (volatility * SCALE) ** 2);
  return { rating, deviation: Math.min(grown, MAX_DEVIATION), volatility };
}

/** One rating period with at least one encounter. */
export function afterPeriod(skill: Skill, encounters: readonly Encounter[]): Skill {
  let information = 0;
  let surprise = 0;
  for (const { opponent, points } of encounters) {
    const g = 1 / Math.sqrt(1 + (3 * (opponent.deviation / SCALE) ** 2) / Math.PI ** 2);
    const expected = 1 / (1 + Math.exp((-g * (skill.rating - opponent.rating)) / SCALE));
    information += g ** 2 * expected * (1 - expected);
    surprise += g * (points - expected);
  }
  const phi = skill.deviation / SCALE;
  const volatility = nextVolatility(skill.volatility, phi, 1 / information, surprise / information);
  const nextPhi = 1 / Math.sqrt(1 / (phi ** 2 + volatility ** 2) + information);
  return {
    rating: skill.rating + SCALE * nextPhi ** 2 * surprise,
    deviation: Math.min(SCALE * nextPhi, MAX_DEVIATION),
    volatility,
  };
}

/** Step 5 of the paper: the root of `f`, by the Illinois method. */
function nextVolatility(sigma: number, phi: number, v: number, delta: number): number {
  const start = Math.log(sigma ** 2);
  const variance = phi ** 2 + v;
  const f = (x: number) => {
    const eX = Math.exp(x);
    return (eX * (delta ** 2 - variance - eX)) / (2 * (variance + eX) ** 2) - (x - start) / TAU ** 2;
  };

  let a = start;
  let b = start - TAU;
  if (delta ** 2 > variance) b = Math.log(delta ** 2 - variance);
  else while (f(b) < 0) b -= TAU;

  let fA = f(a);
  let fB = f(b);
  while (Math.abs(b - a) > TOLERANCE) {
    const c = a + ((a - b) * fA) / (fB - fA);
    const fC = f(c);
    if (fC * fB <= 0) {
      a = b;
      fA = fB;
    } else {
      fA /= 2;
    }
    b = c;
    fB = fC;
  }
  return Math.min(Math.exp(a / 2), MAX_VOLATILITY);
}
