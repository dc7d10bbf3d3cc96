import { z } from 'zod';
import { ledgerReasonSchema } from '../match-terms.js';
import { erasableId, id, time } from './fields.js';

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
  PlayerLoggedOut: login.extend({
    reason: z.enum(['logout', 'password', 'token_reused', 'expired', 'too_many', 'banned', 'deleted']),
  }),
  PresenceChanged: player.extend({
    online: z.boolean(),
    reason: z.enum(['login', 'request', 'logout', 'timeout']),
  }),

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
