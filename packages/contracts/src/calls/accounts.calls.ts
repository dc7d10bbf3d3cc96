import type { Ban, LedgerEntry, Player } from '../api/player.schema.js';
import { command, type Page, type PageRequest, query } from './call.js';
import { chains } from './chains.js';

/** A player as accounts knows them. The gateway adds the score. */
export type PlayerRecord = Omit<Player, 'score'> & { currentMatchId: string | null; banned: boolean };

export type AccountRecord = PlayerRecord & { balance: string; ban: Ban | null };

export interface SessionRecord {
  accessToken: string;
  refreshToken: string;
  expiresIn: number;
  player: PlayerRecord;
}

export interface Login {
  playerId: string;
  loginId: string;
}

export interface GameAction {
  game: string;
  action: string;
  input: unknown;
}

/** What a player owns in a game, as the game presents it; null before the first action and once retired. */
export type ProfileRecord = Record<string, unknown> | null;

interface Of {
  playerId: string;
}

export const accountsCalls = {
  /** `actions` run in the same commit, so one refusal refuses the registration. */
  register: command<{ nickname: string; password?: string; actions: GameAction[] }, PlayerRecord>(
    'accounts.register',
    chains.membership,
  ),
  logIn: command<{ nickname: string; password: string }, SessionRecord>(
    'accounts.logIn',
    chains.availability,
  ),
  refresh: command<{ refreshToken: string }, SessionRecord>('accounts.refresh', chains.availability),
  logOut: command<Login>('accounts.logOut', chains.availability),
  changePassword: command<Login & { currentPassword: string; newPassword: string }>(
    'accounts.changePassword',
    chains.account,
  ),
  act: command<Of & GameAction, ProfileRecord>('accounts.act', chains.availability),

  resetPassword: command<Of & { newPassword: string }>('accounts.resetPassword', chains.availability),
  rename: command<Of & { nickname: string }>('accounts.rename', chains.account),
  ban: command<Of & { reason: string }>('accounts.ban', chains.removal),
  unban: command<Of>('accounts.unban', chains.membership),
  /** A player gives their password; the operator gives none. */
  delete: command<Of & { password?: string }>('accounts.delete', chains.removal),
  adjustWallet: command<Of & { cents: number; reason: string }, LedgerEntry>(
    'accounts.adjustWallet',
    chains.account,
  ),

  /**
   * Refuses a login that has ended. With `present`, it counts as the player's activity and brings them back
   * online. `presencePosition` is their last change of presence, for `chains.availability` to follow.
   */
  authenticate: query<Login & { present: boolean }, { presencePosition: number }>('accounts.authenticate'),
  /** Counts open event streams as activity. Gives the ids of the logins that have ended. */
  keepPresent: query<{ logins: Login[] }, string[]>('accounts.keepPresent'),

  /** Each reference is an id or a nickname. An unknown or deleted player gives null. */
  findPlayers: query<{ references: string[] }, (PlayerRecord | null)[]>('accounts.findPlayers'),
  listPlayers: query<
    PageRequest & { online?: boolean; playing?: boolean; search?: string },
    Page<PlayerRecord>
  >('accounts.listPlayers'),
  account: query<Of, AccountRecord>('accounts.account'),
  /** Newest first. */
  ledger: query<Of & PageRequest, Page<LedgerEntry>>('accounts.ledger'),
  profile: query<Of & { game: string; forOwner: boolean }, ProfileRecord>('accounts.profile'),
  /** Every profile by game, those of hidden and removed games too, for the player's export. */
  profiles: query<Of, Record<string, ProfileRecord>>('accounts.profiles'),
};
