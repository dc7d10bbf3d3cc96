import {
  type AccountsEvent,
  countCharacters,
  type EventData,
  foldNickname,
  isRefusal,
  type Refusal,
  refuse,
  refuseField,
  spellingOf,
} from '@duelog/contracts';
import { setGuest } from './guests.js';
import { endLogins } from './logins.js';
import { type Player, playerStream } from './player.js';
import { changeWallet, STARTING_CENTS } from './wallet.js';

const RENAME_EVERY_DAYS = 30;

type Decided = AccountsEvent[] | Refusal;
type Step = (player: Player) => Decided | Promise<Decided>;

/** The key that gives a nickname one owner, however it is spelled. */
export function nicknameKey(nickname: string): string {
  return `nickname/${foldNickname(nickname)}`;
}

/** The keys that a nickname's owner may hold: today's, or that of release 0.1.0, which is nearly always the same. */
export function possibleKeys(nickname: string): string[] {
  return [...new Set([nicknameKey(nickname), `nickname/${spellingOf(nickname)}`])];
}

export function nicknameTaken(): Refusal {
  return refuse('nickname_taken', 'This nickname is taken, perhaps in another spelling. Choose another.');
}

export function checkPassword(
  field: string,
  password: string,
  min: number,
  max: number,
): Refusal | undefined {
  const length = countCharacters(password);
  return length < min || length > max
    ? refuseField(field, `A password has ${min} to ${max} characters`)
    : undefined;
}

/** `firstSteps` are what the player does on arrival, such as buying a team. One refusal refuses it all. */
export async function register(
  player: Player,
  ids: Omit<EventData<'PlayerRegistered'>, 'playerId'>,
  firstSteps: Step[],
): Promise<Decided> {
  const steps: Step[] = [
    () => [{ type: 'PlayerRegistered', data: { playerId: player.id, ...ids } }],
    (registered) => changeWallet(registered, { cents: STARTING_CENTS, reason: 'starting_grant' }),
    ...firstSteps,
  ];
  const events: AccountsEvent[] = [];
  const uncommitted = { position: 0, at: '' };
  for (const step of steps) {
    const next = await step(
      events.reduce((state, event) => playerStream.evolve(state, event, uncommitted), player),
    );
    if (isRefusal(next)) return next;
    events.push(...next);
  }
  return events;
}

export function rename(player: Player, previousNicknameId: string, nicknameId: string): AccountsEvent[] {
  return [{ type: 'PlayerRenamed', data: { playerId: player.id, nicknameId, previousNicknameId } }];
}

/** A player's own renaming. The operator's, and the one at signing up, do not count against it. */
export function chooseNickname(
  player: Player,
  previousNicknameId: string,
  nicknameId: string,
  nowMs: number,
): Decided {
  const allowedAtMs = (player.renamedAtMs ?? -Infinity) + RENAME_EVERY_DAYS * 86_400_000;
  if (nowMs < allowedAtMs) {
    const when = new Date(allowedAtMs).toISOString();
    return refuse(
      'renamed_recently',
      `A nickname can change once in ${RENAME_EVERY_DAYS} days. Try again after ${when}.`,
    );
  }
  return [
    { type: 'PlayerRenamed', data: { playerId: player.id, nicknameId, previousNicknameId, byChoice: true } },
  ];
}

/** Every login ends but the one that made the change, if any. */
export function setPassword(
  player: Player,
  passwordId: string,
  keptLoginId: string | null,
  nowMs: number,
): AccountsEvent[] {
  return [
    {
      type: 'PasswordChanged',
      data: { playerId: player.id, passwordId, previousPasswordId: player.passwordId },
    },
    ...setGuest(player, null),
    ...endLogins(
      player,
      player.logins.filter(({ id }) => id !== keptLoginId),
      'password',
      nowMs,
    ),
  ];
}

/** Banning a banned player replaces the reason. */
export function ban(player: Player, noteId: string, nowMs: number): AccountsEvent[] {
  return [
    { type: 'PlayerBanned', data: { playerId: player.id, noteId } },
    ...endLogins(player, player.logins, 'banned', nowMs),
  ];
}

export function unban(player: Player): AccountsEvent[] {
  if (!player.ban) return [];
  // Ranking holds one reason for keeping a player off the boards, and the ban took a guest's place.
  return [
    { type: 'PlayerUnbanned', data: { playerId: player.id } },
    ...setGuest({ ...player, guest: null }, player.guest),
  ];
}

export function deletePlayer(player: Player, nowMs: number): AccountsEvent[] {
  return [
    ...endLogins(player, player.logins, 'deleted', nowMs),
    { type: 'PlayerDeleted', data: { playerId: player.id } },
  ];
}
