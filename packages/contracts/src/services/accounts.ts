import { z } from 'zod';
import type { Ban, LedgerEntry, PasswordRule, Player, PlayerBan } from '../api/player.schema.js';
import { logoutReasonSchema } from '../api/problem.schema.js';
import { command, type Page, type PageRequest, query } from '../call.js';
import { ledgerReasonSchema } from '../match-terms.js';

const id = z.string();
const time = z.iso.datetime();
/** The id of an erasable document. Secrets and personal text live there, never in an event. */
const erasableId = z.string();
const player = z.object({ playerId: id });
const login = player.extend({ loginId: id });
const profile = player.extend({ game: z.string(), rulesVersion: z.int(), profileId: id });

export const accountsEvents = {
  /** A member that the operator made has no password. */
  PlayerRegistered: player.extend({ nicknameId: erasableId, passwordId: erasableId.nullable() }),
  PlayerRenamed: player.extend({ nicknameId: erasableId, previousNicknameId: erasableId }),
  PasswordChanged: player.extend({ passwordId: erasableId, previousPasswordId: erasableId.nullable() }),

  PlayerLoggedIn: login.extend({ expiresAt: time }),
  /** Only the refresh token of the latest generation is good. */
  LoginRefreshed: login.extend({ generation: z.int(), expiresAt: time }),
  PlayerLoggedOut: login.extend({ reason: logoutReasonSchema }),
  PresenceChanged: player.extend({
    online: z.boolean(),
    reason: z.enum(['login', 'request', 'logout', 'timeout']),
  }),
  /** The player's last event stream closed, and no request followed. They stay online until their presence times out. */
  PlayerLeft: player,

  PlayerBanned: player.extend({ noteId: erasableId }),
  PlayerUnbanned: player,
  PlayerDeleted: player,

  WalletChanged: player.extend({
    cents: z.int(),
    balanceCents: z.int().min(0),
    reason: ledgerReasonSchema,
    game: z.string().optional(),
    matchId: id.optional(),
    noteId: erasableId.optional(),
  }),

  /** `cause` is an action's name, or `reward`. A null `profile` is retired. */
  ProfileChanged: profile.extend({
    cause: z.string(),
    matchId: id.optional(),
    profile: z.record(z.string(), z.unknown()).nullable(),
    personalId: erasableId.nullable(),
    previousPersonalId: erasableId.nullable(),
  }),
  /** A null `loadout` cannot play. `level` places the player for games that pair near levels. */
  LoadoutChanged: profile.extend({ loadout: z.unknown(), level: z.number() }),
};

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

/** Whether a player has an event stream on one gateway: `closedAtMs` is null while they do. */
export interface StreamChange {
  playerId: string;
  closedAtMs: number | null;
}

/** How often a gateway that holds streams reports to accounts, with changes or without. */
export const STREAM_REPORT_MS = 1_000;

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
  ),
  logIn: command<{ nickname: string; password: string }, SessionRecord>('accounts.logIn'),
  refresh: command<{ refreshToken: string }, SessionRecord>('accounts.refresh'),
  logOut: command<Login>('accounts.logOut'),
  changePassword: command<Login & { currentPassword: string; newPassword: string }>(
    'accounts.changePassword',
  ),
  act: command<Of & GameAction, ProfileRecord>('accounts.act'),

  resetPassword: command<Of & { newPassword: string }>('accounts.resetPassword'),
  rename: command<Of & { nickname: string }>('accounts.rename'),
  ban: command<Of & { reason: string }>('accounts.ban'),
  unban: command<Of>('accounts.unban'),
  /** A player gives their password; the operator gives none. */
  delete: command<Of & { password?: string }>('accounts.delete'),
  adjustWallet: command<Of & { cents: number; reason: string }, LedgerEntry>('accounts.adjustWallet'),

  /**
   * Refuses a login that has ended. With `present`, it counts as the player's activity and brings them back
   * online. `presencePosition` is their last change of presence, for the gateway to wait for.
   */
  authenticate: query<Login & { present: boolean }, { presencePosition: number }>('accounts.authenticate'),
  /** Counts open event streams as activity. Gives the ids of the logins that have ended. */
  keepPresent: query<{ logins: Login[] }, string[]>('accounts.keepPresent'),
  /** `known` is false if accounts has taken the gateway for dead, or is new to it: it must name all its streams. */
  reportStreams: command<{ gatewayId: string; changes: StreamChange[] }, { known: boolean }>(
    'accounts.reportStreams',
  ),

  /** Each reference is an id or a nickname. An unknown or deleted player gives null. */
  findPlayers: query<{ references: string[] }, (PlayerRecord | null)[]>('accounts.findPlayers'),
  listPlayers: query<
    PageRequest & { online?: boolean; playing?: boolean; search?: string },
    Page<PlayerRecord>
  >('accounts.listPlayers'),
  account: query<Of, AccountRecord>('accounts.account'),
  /** The latest to register first. */
  bans: query<PageRequest, Page<PlayerBan>>('accounts.bans'),
  passwordRule: query<null, PasswordRule>('accounts.passwordRule'),
  /** Newest first. */
  ledger: query<Of & PageRequest, Page<LedgerEntry>>('accounts.ledger'),
  profile: query<Of & { game: string; forOwner: boolean }, ProfileRecord>('accounts.profile'),
  /** Every profile by game, those of hidden and removed games too, for the player's export. */
  profiles: query<Of, Record<string, ProfileRecord>>('accounts.profiles'),
};
