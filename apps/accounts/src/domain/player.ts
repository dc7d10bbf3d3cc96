import type { AccountsEvent, Commit, EventData, LogoutReason } from '@duelog/contracts';
import type { Stream } from '@duelog/event-store';

const MAX_RECENT_REFRESHES = 16;
/** As many as a player can hold at once, so that each can be told why it ended. */
const MAX_ENDED_LOGINS = 20;

export interface OpenLogin {
  id: string;
  generation: number;
  expiresAtMs: number;
  /** When its last few refresh tokens were traded, the latest last. */
  refreshedAtMs: number[];
}

export interface Profile {
  id: string;
  game: string;
  /** Without its personal fields, which are in the erasable document `personalId`. */
  fields: Record<string, unknown>;
  personalId: string | null;
  loadout: unknown;
}

export interface LinkedIdentity {
  provider: string;
  /** Of the erasable document that holds the subject. */
  id: string;
  linkedAt: string;
}

/** Identity, logins, wallet and profiles share one stream, so that no two changes to them can cross. */
export interface Player {
  id: string;
  /** Null before registration and after deletion. */
  nicknameId: string | null;
  passwordId: string | null;
  /** The secret of the device that they arrived on as a guest. It stops working once they have a password. */
  deviceId: string | null;
  identities: LinkedIdentity[];
  guest: EventData<'GuestChanged'>['guest'];
  registeredAt: string;
  /** When they last chose another nickname. */
  renamedAtMs: number | null;
  ban: { noteId: string; at: string } | null;
  /** The merge by which they have become somebody else. */
  merge: { id: string; intoId: string; noteId: string } | null;
  /** Those who were merged into them directly. */
  mergedIds: string[];
  logins: OpenLogin[];
  endedLogins: { id: string; reason: LogoutReason }[];
  presence: { online: boolean; sinceMs: number; position: number };
  balanceCents: number;
  ledgerLength: number;
  profiles: Profile[];
}

export const playerStream: Stream<Player, AccountsEvent> = {
  name: 'player',
  shape: 5,
  idsOf: ({ data }) =>
    'mergeId' in data ? [...data.fromGroup, ...data.intoGroup] : 'playerId' in data ? [data.playerId] : [],
  initial: (id) => ({
    id,
    nicknameId: null,
    passwordId: null,
    deviceId: null,
    identities: [],
    guest: null,
    registeredAt: '',
    renamedAtMs: null,
    ban: null,
    merge: null,
    mergedIds: [],
    logins: [],
    endedLogins: [],
    presence: { online: false, sinceMs: 0, position: 0 },
    balanceCents: 0,
    ledgerLength: 0,
    profiles: [],
  }),
  evolve,
};

export function exists(player: Player): boolean {
  return player.nicknameId !== null;
}

export function hasWayIn({ passwordId, deviceId, identities }: Player): boolean {
  return passwordId !== null || deviceId !== null || identities.length > 0;
}

export function profileOf(player: Player, game: string): Profile | undefined {
  return player.profiles.find((profile) => profile.game === game);
}

function evolve(
  player: Player,
  { type, data }: AccountsEvent,
  { position, at }: Pick<Commit, 'position' | 'at'>,
): Player {
  switch (type) {
    case 'PlayerRegistered':
      return {
        ...player,
        nicknameId: data.nicknameId,
        passwordId: data.passwordId,
        deviceId: data.deviceId ?? null,
        registeredAt: at,
      };
    case 'PlayerRenamed':
      return {
        ...player,
        nicknameId: data.nicknameId,
        renamedAtMs: data.byChoice ? Date.parse(at) : player.renamedAtMs,
      };
    case 'GuestChanged':
      return { ...player, guest: data.guest };
    case 'IdentityLinked':
      return {
        ...player,
        identities: [...player.identities, { provider: data.provider, id: data.identityId, linkedAt: at }],
      };
    case 'IdentityUnlinked':
      return { ...player, identities: player.identities.filter(({ id }) => id !== data.identityId) };
    case 'PasswordChanged':
      return { ...player, passwordId: data.passwordId };
    case 'PlayerLoggedIn':
    case 'LoginRefreshed': {
      const generation = type === 'LoginRefreshed' ? data.generation : 0;
      const before = player.logins.find(({ id }) => id === data.loginId);
      const refreshedAtMs = before
        ? [...before.refreshedAtMs, Date.parse(at)].slice(-MAX_RECENT_REFRESHES)
        : [];
      const login = { id: data.loginId, generation, expiresAtMs: Date.parse(data.expiresAt), refreshedAtMs };
      return { ...player, logins: [...player.logins.filter(({ id }) => id !== login.id), login] };
    }
    case 'PlayerLoggedOut':
      return {
        ...player,
        logins: player.logins.filter(({ id }) => id !== data.loginId),
        endedLogins: [...player.endedLogins, { id: data.loginId, reason: data.reason }].slice(
          -MAX_ENDED_LOGINS,
        ),
      };
    case 'PresenceChanged':
      return { ...player, presence: { online: data.online, sinceMs: Date.parse(at), position } };

    case 'PlayerBanned':
      return { ...player, ban: { noteId: data.noteId, at } };
    case 'PlayerUnbanned':
      return { ...player, ban: null };
    case 'PlayerDeleted':
      return {
        ...player,
        nicknameId: null,
        passwordId: null,
        deviceId: null,
        identities: [],
        ban: null,
        merge: null,
        profiles: [],
      };
    case 'MergeOrdered': {
      const { playerId, mergeId: id, intoId, noteId } = data;
      if (player.id === playerId) return { ...player, merge: { id, intoId, noteId } };
      return player.id === intoId ? { ...player, mergedIds: [...player.mergedIds, playerId] } : player;
    }
    case 'MergeWithdrawn':
      return player.id === data.playerId
        ? { ...player, merge: null }
        : { ...player, mergedIds: player.mergedIds.filter((id) => id !== data.playerId) };
    case 'WalletChanged':
      return { ...player, balanceCents: data.balanceCents, ledgerLength: player.ledgerLength + 1 };
    case 'ProfileChanged': {
      const { profileId: id, game, profile: fields, personalId } = data;
      const others = player.profiles.filter((profile) => profile.game !== game);
      const loadout = profileOf(player, game)?.loadout ?? null;
      return {
        ...player,
        profiles: fields ? [...others, { id, game, fields, personalId, loadout }] : others,
      };
    }
    case 'LoadoutChanged': {
      const equip = (profile: Profile) =>
        profile.id === data.profileId ? { ...profile, loadout: data.loadout } : profile;
      return { ...player, profiles: player.profiles.map(equip) };
    }
    default:
      return player;
  }
}
