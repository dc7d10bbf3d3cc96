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
import type { Reward } from '@duelog/game-kit';
import { GameFailure, type InstalledGame, orFailure } from '@duelog/game-kit/installed';
import { aborted, type Attachment, ended, type Match, pays } from './match.js';

export interface Beginning {
  events: BattlesEvent[];
  /** An `Attachment`, as JSON. The log is written out for its hash anyway, and it is long. */
  attachment: string;
}

/** Fights a simulated battle, or opens a match to wait for its result. Either way, it will end. */
export async function beginMatch(
  started: EventData<'MatchStarted'>,
  game: InstalledGame | undefined,
  nowMs: number,
): Promise<Beginning> {
  const loadouts = loadoutsOf(started);
  const attachment = JSON.stringify({ loadouts });
  if (!game) return { events: [aborted(started, 'game_unknown', nowMs)], attachment };
  if (kindOf(started).name !== 'simulated') return { events: [matchOpened(started, game)], attachment };
  const battle = await orFailure(fight(started, loadouts, game));
  if (battle instanceof GameFailure) return { events: [aborted(started, 'game_failed', nowMs)], attachment };
  const { result, logJson, rewards } = battle;
  return {
    events: [ended(started, result, nowMs, { rewards, logHash: hashLog(logJson) })],
    attachment: `${attachment.slice(0, -1)},"log":${logJson}}`,
  };
}

export function matchOpened(terms: MatchTerms, { draws, results }: InstalledGame): BattlesEvent {
  return { type: 'MatchOpened', data: { ...termsOf(terms), draws, results } };
}

export function drawsRewards(terms: MatchTerms, game: InstalledGame): boolean {
  return pays(terms) && game.rewardsIn.includes(terms.rulesVersion);
}

/** The rewards of a match that Duelog did not fight itself. */
export function rewardsFor(
  terms: MatchTerms,
  loadouts: Pair<unknown>,
  game: InstalledGame,
  result: Result,
): Promise<Reward[]> {
  return game.run('rewards', { ...contestOf(terms, loadouts), result });
}

/**
 * Fights a stored battle again, by the rules that it was fought under. Gives what differs from the record,
 * and throws if the game does.
 */
export async function differencesOnReplay(
  { terms, ending }: Match,
  { loadouts, log }: Attachment,
  game: InstalledGame | undefined,
): Promise<string[]> {
  if (!game) return [`The game ${terms.game} is no longer installed.`];
  if (!loadouts || !log || !ending) return ['The stored battle is missing or unreadable.'];
  const replay = await fight(terms, loadouts, game);
  const storedHash = hashLog(JSON.stringify(log));
  const checks: [holds: boolean, difference: string][] = [
    [storedHash === ending.logHash, 'The stored log does not have the hash that was published.'],
    [hashLog(replay.logJson) === storedHash, 'The re-run gives another log.'],
    [replay.result === ending.result, 'The re-run gives another result.'],
    [isDeepStrictEqual(replay.rewards, ending.rewards), 'The re-run gives other rewards.'],
  ];
  return checks.filter(([holds]) => !holds).map(([, difference]) => difference);
}

async function fight(terms: MatchTerms, loadouts: Pair<unknown>, game: InstalledGame) {
  const battle = await game.run('resolve', contestOf(terms, loadouts));
  return pays(terms) ? battle : { ...battle, rewards: [] };
}

export function loadoutsOf({ sides }: EventData<'MatchStarted'>): Pair<unknown> {
  return [sides[0].loadout ?? null, sides[1].loadout ?? null];
}

export function contestOf({ sides, rulesVersion, seed, seedAlgorithm }: MatchTerms, loadouts: Pair<unknown>) {
  const fighter = (index: 0 | 1) => ({ loadout: loadouts[index], bot: sides[index].playerId === null });
  return {
    rulesVersion,
    fighters: [fighter(0), fighter(1)] as const,
    seed: seed ?? '',
    seedAlgorithm: seedAlgorithm ?? undefined,
  };
}

function hashLog(json: string): string {
  return createHash('sha256').update(json).digest('hex');
}
