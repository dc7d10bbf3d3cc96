import {
  annotationRequestSchema,
  batchRequestSchema,
  matchesQuerySchema,
  matchRequestSchema,
  matchSchema,
  pageSchema,
  pastResultRequestSchema,
  recordedBatchSchema,
  reportRequestSchema,
  verificationSchema,
} from '@duelog/contracts';
import { defineRoutes } from '../routing/route.js';

const MAX_BATCH_BYTES = 4 * 1_024 * 1_024;

export const LANGUAGE_HEADER = { 'Accept-Language': "The language of a log's sentences: en or pt-BR" };

export const START_REFUSALS = ['player_offline', 'player_busy', 'self_match', 'no_loadout'] as const;

export const matchRoutes = defineRoutes('Matches', {
  startMatch: {
    method: 'POST',
    path: '/matches',
    summary: 'Start a match',
    description:
      'A player names an opponent, or asks for a random one or the bot. The referee names both players. ' +
      'For a game that Duelog resolves, the 201 holds the finished match.',
    callers: ['player', 'referee'],
    headers: LANGUAGE_HEADER,
    body: matchRequestSchema,
    status: 201,
    answer: matchSchema,
    problems: {
      404: ['not_found'],
      409: [...START_REFUSALS, 'challenge_required', 'no_opponent', 'game_failed'],
    },
  },
  listMatches: {
    method: 'GET',
    path: '/matches',
    summary: 'List matches, newest first, without their logs',
    callers: ['anonymous', 'player', 'referee', 'admin'],
    query: matchesQuerySchema,
    answer: pageSchema(matchSchema),
    problems: { 404: ['not_found'] },
  },
  getMatch: {
    method: 'GET',
    path: '/matches/{id}',
    summary: 'Get a match and its log',
    description: "Only the match's players and the keys see privateData.",
    callers: ['anonymous', 'player', 'referee', 'admin'],
    headers: LANGUAGE_HEADER,
    answer: matchSchema,
  },
  annotateMatch: {
    method: 'PATCH',
    path: '/matches/{id}',
    summary: 'Attach data to a match',
    callers: ['referee'],
    body: annotationRequestSchema,
    answer: matchSchema,
    problems: { 409: ['match_over', 'too_many_updates'] },
  },
  reportResult: {
    method: 'PUT',
    path: '/matches/{id}/result',
    summary: "Report a match's result",
    description:
      "The referee's word ends the match. A player's does if it concedes, or agrees with the other's.",
    callers: ['player', 'referee'],
    body: reportRequestSchema,
    answer: matchSchema,
    problems: { 409: ['match_over', 'already_reported', 'draw_not_allowed', 'too_many_updates'] },
  },
  abortMatch: {
    method: 'POST',
    path: '/matches/{id}/abort',
    summary: 'Abort a match',
    callers: ['player', 'referee'],
    answer: matchSchema,
    problems: { 409: ['match_over', 'already_reported'] },
  },
  verifyMatch: {
    method: 'GET',
    path: '/matches/{id}/verification',
    summary: 'Re-run a battle and compare it with its record',
    callers: ['anonymous'],
    answer: verificationSchema,
    problems: { 409: ['nothing_to_verify'] },
  },
  recordResult: {
    method: 'POST',
    path: '/results',
    summary: 'Record a match that is already over',
    description: 'A repeated externalId gives the first match again.',
    callers: ['referee', 'admin'],
    body: pastResultRequestSchema,
    status: 201,
    answer: matchSchema,
    problems: {
      404: ['not_found'],
      409: ['self_match', 'player_banned', 'game_resolved', 'draw_not_allowed'],
    },
  },
  recordResults: {
    method: 'POST',
    path: '/results/batch',
    summary: 'Record up to 1,000 past matches, in order',
    description:
      'All are checked before any is recorded. Sending a batch again records only what is missing.',
    callers: ['referee', 'admin'],
    body: batchRequestSchema,
    maxBodyBytes: MAX_BATCH_BYTES,
    answer: recordedBatchSchema,
    problems: {
      404: ['not_found'],
      409: ['self_match', 'player_banned', 'game_resolved', 'draw_not_allowed'],
    },
  },
});
