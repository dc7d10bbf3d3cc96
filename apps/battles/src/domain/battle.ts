import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import {
  type BattlesEvent,
  type EventData,
  kindOf,
  type MatchTerms,
  type Pair,
  type Result,
  termsOf,
} from '@duelog/contracts';
import {
  type Battle,
  createRandom,
  drawRewards,
  type Fighters,
  type Game,
  MAX_LOG_BYTES,
  playBattle,
  type Reward,
  rulesOf,
} from '@duelog/game-kit';
import { aborted, type Attachment, ended, type Match, pays } from './match.js';

export interface Beginning {
  events: BattlesEvent[];
  /** An `Attachment`, as JSON. The log is written out for its hash anyway, and it is long. */
  attachment: string;
  /** What the game threw, if it did. */
  failure?: unknown;
}

/** Fights a simulated battle, or opens a match to wait for its result. Either way, it will end. */
export function beginMatch(
  started: EventData<'MatchStarted'>,
  game: Game | undefined,
  nowMs: number,
): Beginning {
  const loadouts = JSON.stringify(started.sides.map(({ loadout }) => loadout));
  const attachment = `{"loadouts":${loadouts}}`;
  if (!game) return { events: [aborted(started, 'game_unknown', nowMs)], attachment };
  if (kindOf(started).name !== 'simulated') {
    const data = { ...termsOf(started), draws: game.draws, results: game.results };
    return { events: [{ type: 'MatchOpened', data }], attachment };
  }
  try {
    const { result, log, rewards } = fight(started, loadouts, game);
    const json = JSON.stringify(log);
    return {
      events: [ended(started, result, nowMs, { rewards, logHash: hashLog(json) })],
      attachment: `{"loadouts":${loadouts},"log":${json}}`,
    };
  } catch (failure) {
    return { events: [aborted(started, 'game_failed', nowMs)], attachment, failure };
  }
}

/** The rewards of a match whose result was reported. Throws if the game does. */
export function rewardsFor(
  terms: MatchTerms,
  loadouts: Pair<unknown>,
  game: Game | undefined,
  result: Result,
): Reward[] {
  const rules = game && rulesOf(game, terms.rulesVersion);
  return rules?.rewards && pays(terms)
    ? drawRewards(rules, fightersOf(terms, JSON.stringify(loadouts)), result, randomOf(terms))
    : [];
}

/**
 * Fights a stored battle again, by the rules that it was fought under. Gives what differs from the record,
 * and throws if the game does.
 */
export function differencesOnReplay(
  { terms, ending }: Match,
  { loadouts, log }: Attachment,
  game: Game | undefined,
): string[] {
  if (!game) return [`The game ${terms.game} is no longer installed.`];
  if (!loadouts || !log || !ending) return ['The stored battle is missing or unreadable.'];
  const replay = fight(terms, JSON.stringify(loadouts), game);
  const storedHash = hashLog(JSON.stringify(log));
  const checks: [holds: boolean, difference: string][] = [
    [storedHash === ending.logHash, 'The stored log does not have the hash that was published.'],
    [hashLog(JSON.stringify(replay.log)) === storedHash, 'The re-run gives another log.'],
    [replay.result === ending.result, 'The re-run gives another result.'],
    [isDeepStrictEqual(replay.rewards, ending.rewards), 'The re-run gives other rewards.'],
  ];
  return checks.filter(([holds]) => !holds).map(([, difference]) => difference);
}

function fight(terms: MatchTerms, loadoutsJson: string, game: Game): Battle {
  const battle = playBattle(game, terms.rulesVersion, fightersOf(terms, loadoutsJson), randomOf(terms));
  return pays(terms) ? battle : { ...battle, rewards: [] };
}

/** The game gets copies, so one that changes its arguments cannot change what is stored. */
function fightersOf({ sides }: MatchTerms, loadoutsJson: string): Fighters<unknown> {
  const [first, second] = JSON.parse(loadoutsJson) as Pair<unknown>;
  return [
    { loadout: first, bot: sides[0].playerId === null },
    { loadout: second, bot: sides[1].playerId === null },
  ];
}

function randomOf({ seed, seedAlgorithm }: MatchTerms) {
  return createRandom(seed ?? '', seedAlgorithm ?? undefined);
}

function hashLog(json: string): string {
  const bytes = Buffer.from(json);
  if (bytes.length > MAX_LOG_BYTES) throw new Error(`The log is over ${MAX_LOG_BYTES} bytes of JSON.`);
  return createHash('sha256').update(bytes).digest('hex');
}
