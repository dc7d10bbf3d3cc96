import { isDeepStrictEqual } from 'node:util';
import {
  type AccountsEvent,
  type EventData,
  isRefusal,
  type ProfileRecord,
  type Refusal,
  refuse,
} from '@duelog/contracts';
import { type Game, type Reward, storable } from '@duelog/game-kit';
import { type Player, type Profile, profileOf } from './player.js';
import { changeWallet } from './wallet.js';

type Fields = Record<string, unknown>;

/** What an action needs from outside the player's stream. */
export interface ActionContext {
  nowMs: number;
  newId(): string;
  /** The personal fields in an erasable document. */
  personal(id: string): Fields;
  /** Puts personal fields in a new erasable document, and gives its id. */
  keepPersonal(fields: Fields): string;
}

/** Runs one of a game's actions. Its cost and its effect share a commit, so neither happens alone. */
export function act(
  player: Player,
  game: Game,
  name: string,
  input: unknown,
  outside: ActionContext,
): AccountsEvent[] | Refusal {
  const actions = game.profile?.actions ?? {};
  const action = Object.hasOwn(actions, name) ? actions[name] : undefined;
  if (!action)
    return refuse('not_found', `${game.name} has no such action. GET /api/games/${game.id} lists them.`);
  const parsed = action.input.safeParse(input);
  if (!parsed.success) {
    const errors = parsed.error.issues.map(({ path, message }) => ({ path: path.join('.'), message }));
    const detail = errors.map(({ path, message }) => (path ? `${path}: ${message}` : message)).join('; ');
    return { refused: 'invalid_request', detail, errors };
  }

  const before = profileOf(player, game.id);
  const personalBefore = before?.personalId ? outside.personal(before.personalId) : {};
  const result = action.run(
    before ? structuredClone({ ...before.fields, ...personalBefore }) : null,
    parsed.data,
    outside.nowMs,
  );
  if ('refused' in result) return { refused: result.refused, detail: result.detail };

  const whole = result.profile === null ? null : storableProfile(result.profile, `The action ${name}`);
  const cents = -(result.costCents ?? 0);
  const payment = changeWallet(player, { cents, reason: cents > 0 ? 'refund' : 'purchase', game: game.id });
  if (isRefusal(payment) || (!before && !whole)) return payment;

  const isPersonal = (field: string) => game.profile?.personal?.includes(field) ?? false;
  const personal = pick(whole ?? {}, isPersonal);
  let personalId = before?.personalId ?? null;
  if (!isDeepStrictEqual(personal, personalBefore)) {
    personalId = Object.keys(personal).length > 0 ? outside.keepPersonal(personal) : null;
  }
  const profile = whole && pick(whole, (field) => !isPersonal(field));
  const profileId = before?.id ?? outside.newId();
  return [...payment, ...changeProfile(player, game, { profileId, cause: name, profile, personalId })];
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
export function payLoot(
  player: Player,
  game: Game,
  { matchId, profileId, rewards }: Winnings,
  nowMs: number,
): AccountsEvent[] {
  const before = profileOf(player, game.id);
  const rules = game.profile;
  if (!rules?.applyReward || before?.id !== profileId) return [];
  let rewarded: object = structuredClone(before.fields);
  for (const reward of rewards) rewarded = rules.applyReward(rewarded, structuredClone(reward), nowMs);
  const profile = storableProfile(rewarded, 'applyReward');
  if (isDeepStrictEqual(profile, before.fields)) return [];
  return changeProfile(player, game, {
    profileId,
    cause: 'reward',
    matchId,
    profile,
    personalId: before.personalId,
  });
}

export function presentProfile(
  profile: Profile,
  personal: Fields,
  game: Game | undefined,
  view: { forOwner: boolean; nowMs: number },
): ProfileRecord {
  const whole = structuredClone({ ...profile.fields, ...personal });
  const shown = game?.profile?.present?.(whole, view.nowMs) ?? whole;
  return view.forOwner ? shown : pick(shown, (field) => !game?.profile?.ownerOnly?.includes(field));
}

type ProfileChange = Pick<
  EventData<'ProfileChanged'>,
  'profileId' | 'cause' | 'matchId' | 'profile' | 'personalId'
>;

function changeProfile(player: Player, game: Game, change: ProfileChange): AccountsEvent[] {
  const before = profileOf(player, game.id);
  const subject = {
    playerId: player.id,
    game: game.id,
    rulesVersion: game.rulesVersion,
    profileId: change.profileId,
  };
  const changed: AccountsEvent = {
    type: 'ProfileChanged',
    data: { ...subject, ...change, previousPersonalId: before?.personalId ?? null },
  };
  const loadout = storable(
    change.profile && game.profile?.loadout(structuredClone(change.profile)),
    'The loadout',
  );
  if (isDeepStrictEqual(loadout, before?.loadout ?? null)) return [changed];
  const level = loadout === null ? 0 : (game.opponents?.level(structuredClone(loadout)) ?? 0);
  if (!Number.isFinite(level)) throw new Error(`${game.id} gave the level ${level}, which is not a number.`);
  return [changed, { type: 'LoadoutChanged', data: { ...subject, loadout, level } }];
}

/** A forgotten `return` in a game must not pass for a retired profile. */
function storableProfile(profile: unknown, giver: string): Fields {
  const fields = profile instanceof Promise ? null : storable(profile, 'The profile');
  if (typeof fields !== 'object' || fields === null || Array.isArray(fields)) {
    throw new Error(`${giver} must give the profile, as a plain object.`);
  }
  return fields as Fields;
}

function pick(fields: Fields, wanted: (field: string) => boolean): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([field]) => wanted(field)));
}
