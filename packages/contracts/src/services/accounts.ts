import { z } from 'zod';
import type { Merge } from '../api/amendment.schema.js';
import { keyRoleSchema, type KeyRole, type NamedKey } from '../api/key.schema.js';
import type { Ban, LedgerEntry, PasswordRule, Player, PlayerBan } from '../api/player.schema.js';
import { logoutReasonSchema } from '../api/problem.schema.js';
import type { Identity } from '../api/session.schema.js';
import { type AsOf, command, type Page, type PageRequest, query } from '../call.js';
import { ledgerReasonSchema } from '../match-terms.js';

const id = z.string();
const time = z.iso.datetime();
/** The id of an erasable document. Secrets and personal text live there, never in an event. */
const erasableId = z.string();
const player = z.object({ playerId: id });
const login = player.extend({ loginId: id });
const identity = player.extend({ provider: z.string(), identityId: erasableId });
const key = z.object({ keyId: id });
const profile = player.extend({ game: z.string(), rulesVersion: z.int(), profileId: id });
/** `playerId` is the one who goes. Each group holds all the ids that lead to its player while the two are apart. */
const merge = player.extend({
  mergeId: id,
  intoId: id,
  fromGroup: z.array(id),
  intoGroup: z.array(id),
  noteId: erasableId,
});

export const accountsEvents = {
  /** A member that the operator made has no password. A guest has a device's secret in its place. */
  PlayerRegistered: player.extend({
    nicknameId: erasableId,
    passwordId: erasableId.nullable(),
    deviceId: erasableId.optional(),
  }),
  /** `byChoice` marks the renamings that a player gets one of in 30 days. */
  PlayerRenamed: player.extend({
    nicknameId: erasableId,
    previousNicknameId: erasableId,
    byChoice: z.literal(true).optional(),
  }),
  PasswordChanged: player.extend({ passwordId: erasableId, previousPasswordId: erasableId.nullable() }),

  /** A casual guest plays unranked, off the boards. Null once they have signed up. It is repeated after an unban. */
  GuestChanged: player.extend({ guest: z.enum(['casual', 'ranked']).nullable() }),
  IdentityLinked: identity,
  IdentityUnlinked: identity,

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
  /** Battles follows each, with PlayersMerged or MergeUndone. */
  MergeOrdered: merge,
  MergeWithdrawn: merge,

  WalletChanged: player.extend({
    cents: z.int(),
    balanceCents: z.int().min(0),
    reason: ledgerReasonSchema,
    game: z.string().optional(),
    matchId: id.optional(),
    tournamentId: id.optional(),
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

  /** Its name is the commit's attachment, and the hash of its secret is one of the commit's keys. */
  KeyCreated: key.extend({ role: keyRoleSchema }),
  KeyLinkMade: key.extend({ expiresAt: time }),
  /** The device that opened the link has its own secret for the key. */
  KeyLinkUsed: key,
  KeyRevoked: key,
};

/** A player as accounts knows them. The gateway adds the score. */
export type PlayerRecord = Omit<Player, 'score'> & {
  currentMatchId: string | null;
  banned: boolean;
  /** A guest whose matches are unranked. */
  casual: boolean;
  /** Goes with `formerId`. */
  formerNickname?: string;
};

export type AccountRecord = PlayerRecord & { balance: string; ban: Ban | null; hasPassword: boolean };

/** Somebody's account elsewhere. An OpenID provider has an `issuer`, which no word of a referee can stand in for. */
export interface OutsideIdentity {
  provider: string;
  issuer?: string;
  subject: string;
}

/** A way in that needs no password. */
export type WayIn = { deviceSecret: string } | OutsideIdentity;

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

export type MergeTerms = Omit<z.infer<typeof merge>, 'noteId'>;

/** A merge or its undoing, and its place in the log. A dry run has no place. */
export type MergeDecision = MergeTerms & { position: number | null };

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
  /** Refuses with `not_found` if nobody has this way in, unless `newcomer` lets it make the player. */
  signIn: command<{ way: WayIn; newcomer?: { nickname?: string } }, SessionRecord>('accounts.signIn'),
  refresh: command<{ refreshToken: string }, SessionRecord>('accounts.refresh'),
  logOut: command<Login>('accounts.logOut'),
  changePassword: command<Login & { currentPassword: string; newPassword: string }>(
    'accounts.changePassword',
  ),
  signUp: command<Login & { nickname: string; password: string }>('accounts.signUp'),
  chooseNickname: command<Of & { nickname: string }>('accounts.chooseNickname'),
  /** `loginId` is the login by which the player consents. */
  link: command<Of & { identity: OutsideIdentity; loginId?: string }>('accounts.link'),
  unlink: command<Of & { provider: string }>('accounts.unlink'),
  act: command<Of & GameAction, ProfileRecord>('accounts.act'),

  resetPassword: command<Of & { newPassword: string }>('accounts.resetPassword'),
  rename: command<Of & { nickname: string }>('accounts.rename'),
  ban: command<Of & { reason: string }>('accounts.ban'),
  unban: command<Of>('accounts.unban'),
  /** A player gives their password, or null if they say that they have none. The operator leaves it out. */
  delete: command<Of & { password?: string | null }>('accounts.delete'),
  adjustWallet: command<Of & { cents: number; reason: string }, LedgerEntry>('accounts.adjustWallet'),

  /** A dry run under the key of a request that was carried out gives what that one gave. */
  merge: command<{ fromId: string; intoId: string; reason: string; dryRun: boolean }, MergeDecision>(
    'accounts.merge',
  ),
  undoMerge: command<{ mergeId: string; dryRun: boolean }, MergeDecision>('accounts.undoMerge'),
  /** Those that stand, the latest first. */
  merges: query<PageRequest, Page<Merge>>('accounts.merges'),

  /** The gateway makes each secret and code, and accounts sees only its digest. */
  createKey: command<{ name: string; role: KeyRole; secretDigest: string }, NamedKey>('accounts.createKey'),
  revokeKey: command<{ keyId: string }>('accounts.revokeKey'),
  makeKeyLink: command<{ keyId: string; codeDigest: string }, { expiresAt: string }>('accounts.makeKeyLink'),
  useKeyLink: command<{ codeDigest: string; secretDigest: string }, NamedKey>('accounts.useKeyLink'),
  /** Null for one that was never issued, or is revoked. */
  identifyKey: query<{ secretDigest: string }, { keyId: string; role: KeyRole } | null>(
    'accounts.identifyKey',
  ),
  /** Those in force, oldest first. */
  keys: query<null, NamedKey[]>('accounts.keys'),
  /** Revoked keys keep their names. */
  keyNames: query<{ keyIds: string[] }, (string | null)[]>('accounts.keyNames'),

  /**
   * Refuses a login that has ended. With `present`, it counts as the player's activity and brings them back
   * online. `presencePosition` is their last change of presence, for the gateway to wait for.
   */
  authenticate: query<Login & { present: boolean }, { presencePosition: number } & AsOf>(
    'accounts.authenticate',
  ),
  /** Counts open event streams as activity. Gives the ids of the logins that have ended. */
  keepPresent: query<{ logins: Login[] }, string[]>('accounts.keepPresent'),
  /** `known` is false if accounts has taken the gateway for dead, or is new to it: it must name all its streams. */
  reportStreams: command<{ gatewayId: string; changes: StreamChange[] }, { known: boolean }>(
    'accounts.reportStreams',
  ),

  /** Each reference is an id or a nickname. An unknown or deleted player gives null, and a merged one whom they lead to. */
  findPlayers: query<{ references: string[] } & AsOf, (PlayerRecord | null)[]>('accounts.findPlayers'),
  listPlayers: query<
    PageRequest & { online?: boolean; playing?: boolean; search?: string },
    Page<PlayerRecord>
  >('accounts.listPlayers'),
  account: query<Of & AsOf, AccountRecord>('accounts.account'),
  /** The latest to register first. */
  bans: query<PageRequest, Page<PlayerBan>>('accounts.bans'),
  identities: query<Of, Identity[]>('accounts.identities'),
  passwordRule: query<null, PasswordRule>('accounts.passwordRule'),
  /** Newest first. */
  ledger: query<Of & PageRequest, Page<LedgerEntry>>('accounts.ledger'),
  profile: query<Of & { game: string; forOwner: boolean }, ProfileRecord>('accounts.profile'),
  /** Every profile by game, those of hidden and removed games too, for the player's export. */
  profiles: query<Of, Record<string, ProfileRecord>>('accounts.profiles'),
};
