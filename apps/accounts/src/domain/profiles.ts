import { isDeepStrictEqual } from 'node:util';
import { type AccountsEvent, type EventData, isRefusal, type Refusal, refuse } from '@duelog/contracts';
import type { Reward } from '@duelog/game-kit';
import type { Equipped, InstalledGame } from '@duelog/game-kit/installed';
import { type Player, profileOf } from './player.js';
import { changeWallet } from './wallet.js';

type Fields = Record<string, unknown>;

/** What an action needs from outside the player's stream. */
export interface ActionContext {
  nowMs: number;
  newId(): string;
  /** For the game's generator. */
  seed: string;
  /** The personal fields in an erasable document. */
  personal(id: string): Fields;
  /** Puts personal fields in a new erasable document, and gives its id. */
  keepPersonal(fields: Fields): string;
}

/** Runs one of a game's actions. Its cost and its effect share a commit, so neither happens alone. */
export async function act(
  player: Player,
  game: InstalledGame,
  name: string,
  input: unknown,
  outside: ActionContext,
): Promise<AccountsEvent[] | Refusal> {
  if (!Object.hasOwn(game.profile?.actions ?? {}, name))
    return refuse('not_found', `${game.name} has no such action. GET /api/games/${game.id} lists them.`);
  const before = profileOf(player, game.id);
  const personalBefore = before?.personalId ? outside.personal(before.personalId) : {};
  const profile = before ? { ...before.fields, ...personalBefore } : null;
  const after = await game.run('action', { name, profile, input, nowMs: outside.nowMs, seed: outside.seed });
  if ('refused' in after) return after;

  const cents = -after.costCents;
  const payment = changeWallet(player, { cents, reason: cents > 0 ? 'refund' : 'purchase', game: game.id });
  if (isRefusal(payment) || (!before && !after.fields)) return payment;

  let personalId = before?.personalId ?? null;
  if (!isDeepStrictEqual(after.personal, personalBefore)) {
    personalId = Object.keys(after.personal).length > 0 ? outside.keepPersonal(after.personal) : null;
  }
  const profileId = before?.id ?? outside.newId();
  return [...payment, ...changeProfile(player, game, after, { profileId, cause: name, personalId })];
}

export interface Winnings {
  matchId: string;
  gameId: string;
  /** The profile that fought. */
  profileId: string | null;
  rewards: Reward[];
}

/** The coins of a match. A wallet that is full takes none. */
export function payCoins(player: Player, { matchId, gameId, rewards }: Winnings): AccountsEvent[] {
  const cents = rewards.reduce((sum, reward) => sum + (reward.cents ?? 0), 0);
  const payment = changeWallet(player, { cents, reason: 'reward', game: gameId, matchId });
  return isRefusal(payment) ? [] : payment;
}

/** The rest of a match's rewards. They go to the profile that fought, and never to its successor. */
export async function payLoot(
  player: Player,
  game: InstalledGame,
  { matchId, profileId, rewards }: Winnings,
  nowMs: number,
): Promise<AccountsEvent[]> {
  const before = profileOf(player, game.id);
  if (!game.profile?.takesRewards || before?.id !== profileId) return [];
  const after = await game.run('applyRewards', { fields: before.fields, rewards, nowMs });
  if (isDeepStrictEqual(after.fields, before.fields)) return [];
  return changeProfile(player, game, after, {
    profileId,
    cause: 'reward',
    matchId,
    personalId: before.personalId,
  });
}

type ProfileChange = Pick<EventData<'ProfileChanged'>, 'profileId' | 'cause' | 'matchId' | 'personalId'>;

function changeProfile(
  player: Player,
  game: InstalledGame,
  { fields, loadout, level }: Equipped,
  change: ProfileChange,
): AccountsEvent[] {
  const before = profileOf(player, game.id);
  const subject = {
    playerId: player.id,
    game: game.id,
    rulesVersion: game.rulesVersion,
    profileId: change.profileId,
  };
  const changed: AccountsEvent = {
    type: 'ProfileChanged',
    data: { ...subject, ...change, profile: fields, previousPersonalId: before?.personalId ?? null },
  };
  if (isDeepStrictEqual(loadout, before?.loadout ?? null)) return [changed];
  return [changed, { type: 'LoadoutChanged', data: { ...subject, loadout, level } }];
}
