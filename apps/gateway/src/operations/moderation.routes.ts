import {
  accountSchema,
  adjustmentRequestSchema,
  banRequestSchema,
  ledgerEntrySchema,
  passwordResetRequestSchema,
  renameRequestSchema,
} from '@duelog/contracts';
import { defineRoutes } from '../routing/route.js';

export const moderationRoutes = defineRoutes('Moderation', {
  getAccount: {
    method: 'GET',
    path: '/admin/players/{player}',
    summary: "Get a player's account, with any ban",
    callers: ['admin'],
    answer: accountSchema,
  },
  renamePlayer: {
    method: 'PATCH',
    path: '/admin/players/{player}',
    summary: 'Rename a player',
    callers: ['admin'],
    body: renameRequestSchema,
    answer: accountSchema,
    soFar: accountSchema.partial().required({ id: true, nickname: true }),
    problems: { 409: ['nickname_taken'] },
  },
  deletePlayer: {
    method: 'DELETE',
    path: '/admin/players/{player}',
    summary: 'Delete a player, and erase their personal text',
    callers: ['admin'],
  },
  resetPassword: {
    method: 'PUT',
    path: '/admin/players/{player}/password',
    summary: "Set a player's password, and end all their logins",
    callers: ['admin'],
    body: passwordResetRequestSchema,
  },
  banPlayer: {
    method: 'PUT',
    path: '/admin/players/{player}/ban',
    summary: 'Ban a player',
    description:
      'It ends their logins, ticket and challenges, aborts their match and takes them off the boards.',
    callers: ['admin'],
    body: banRequestSchema,
  },
  unbanPlayer: {
    method: 'DELETE',
    path: '/admin/players/{player}/ban',
    summary: 'Lift a ban',
    callers: ['admin'],
  },
  adjustWallet: {
    method: 'POST',
    path: '/admin/players/{player}/adjustments',
    summary: 'Give or take coins',
    callers: ['admin'],
    body: adjustmentRequestSchema,
    status: 201,
    answer: ledgerEntrySchema,
    problems: { 409: ['insufficient_funds', 'wallet_full'] },
  },
});
