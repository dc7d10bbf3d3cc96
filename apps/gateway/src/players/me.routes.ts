import {
  deletionRequestSchema,
  exportSchema,
  ledgerEntrySchema,
  meSchema,
  pageQuerySchema,
  pageSchema,
  passwordChangeRequestSchema,
  preferencesRequestSchema,
} from '@duelog/contracts';
import { defineRoutes } from '../routing/route.js';

export const meRoutes = defineRoutes('Players', {
  getMe: {
    method: 'GET',
    path: '/me',
    summary: 'Get your own account',
    callers: ['player'],
    answer: meSchema,
  },
  updateMe: {
    method: 'PATCH',
    path: '/me',
    summary: 'Allow or refuse matches without a challenge',
    callers: ['player'],
    body: preferencesRequestSchema,
    answer: meSchema,
    soFar: meSchema.partial().required({ id: true, directMatches: true }),
  },
  deleteMe: {
    method: 'DELETE',
    path: '/me',
    summary: 'Delete your account, and erase your personal text',
    callers: ['player'],
    body: deletionRequestSchema,
    problems: { 401: ['invalid_credentials'] },
  },
  changePassword: {
    method: 'PUT',
    path: '/me/password',
    summary: 'Change your password, and end your other logins',
    callers: ['player'],
    body: passwordChangeRequestSchema,
    problems: { 401: ['invalid_credentials'] },
  },
  getLedger: {
    method: 'GET',
    path: '/me/ledger',
    summary: 'List every change to your balance, newest first',
    callers: ['player'],
    query: pageQuerySchema,
    answer: pageSchema(ledgerEntrySchema),
  },
  exportMe: {
    method: 'GET',
    path: '/me/export',
    summary: 'Download all that Duelog holds about you',
    callers: ['player'],
    answer: exportSchema,
  },
});
