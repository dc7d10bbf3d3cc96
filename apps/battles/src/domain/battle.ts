import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { BattlesEvent, EventData, MatchTerms, Pair, Result } from '@duelog/contracts';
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
import { aborted, ended, pays } from './endings.js';
import { type Attachment, type Match, termsOf } from './match.js';

export interface Beginning {
  events: BattlesEvent[];
  attachment: Attachment;
  /** What the game threw, if it did. */
  failure?: unknown;
}

/** Fights a battle that Duelog resolves, or opens a match to wait for its result. Either way, it will end. */
export function beginMatch(
  started: EventData<'MatchStarted'>,
  game: Game | undefined,
  nowMs: number,
): Beginning {
  const loadouts: Pair<unknown> = [started.sides[0].loadout, started.sides[1].loadout];
  if (!game) return { events: [aborted(started, 'game_unknown', nowMs)], attachment: { loadouts } };
  if (!started.resolved) {
    const data = { ...termsOf(started), draws: game.draws, results: game.results };
    return { events: [{ type: 'MatchOpened', data }], attachment: { loadouts } };
  }
  try {
    const { result, log, rewards } = fight(started, loadouts, game);
    return {
      events: [ended(started, result, nowMs, { rewards, logHash: hashLog(log) })],
      attachment: { loadouts, log },
    };
  } catch (failure) {
    return { events: [aborted(started, 'game_failed', nowMs)], attachment: { loadouts }, failure };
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
    ? drawRewards(rules, fightersOf(terms, loadouts), result, randomOf(terms))
    : [];
}

/** Fights a stored battle again, by the rules that it was fought under. Gives what differs from the record. */
export function differencesOnReplay(
  { terms, ending }: Match,
  { loadouts, log }: Attachment,
  game: Game | undefined,
): string[] {
  if (!game) return [`The game ${terms.game} is no longer installed.`];
  if (!loadouts || !log || !ending) return ['The stored battle is missing or unreadable.'];
  try {
    const replay = fight(terms, loadouts, game);
    const checks: [holds: boolean, difference: string][] = [
      [hashLog(log) === ending.logHash, 'The stored log does not have the hash that was published.'],
      [hashLog(replay.log) === hashLog(log), 'The re-run gives another log.'],
      [replay.result === ending.result, 'The re-run gives another result.'],
      [isDeepStrictEqual(replay.rewards, ending.rewards), 'The re-run gives other rewards.'],
    ];
    return checks.filter(([holds]) => !holds).map(([, difference]) => difference);
  } catch (error) {
    return [`The re-run failed: ${error instanceof Error ? error.message : String(error)}`];
  }
}

function fight(terms: MatchTerms, loadouts: Pair<unknown>, game: Game): Battle {
  const battle = playBattle(game, terms.rulesVersion, fightersOf(terms, loadouts), randomOf(terms));
  return pays(terms) ? battle : { ...battle, rewards: [] };
}

/** The game gets copies, so one that changes its arguments cannot change what is stored. */
function fightersOf({ sides }: MatchTerms, loadouts: Pair<unknown>): Fighters<unknown> {
  const [first, second] = JSON.parse(JSON.stringify(loadouts)) as Pair<unknown>;
  return [
    { loadout: first, bot: sides[0].playerId === null },
    { loadout: second, bot: sides[1].playerId === null },
  ];
}

function randomOf({ seed, seedAlgorithm }: MatchTerms) {
  return createRandom(seed ?? '', seedAlgorithm ?? undefined);
}

function hashLog(log: unknown): string {
  const json = Buffer.from(JSON.stringify(log));
  if (json.length > MAX_LOG_BYTES) throw new Error(`The log is over ${MAX_LOG_BYTES} bytes of JSON.`);
  return createHash('sha256').update(json).digest('hex');
}
