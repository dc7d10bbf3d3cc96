import {
  feedEventsSchema,
  feedQuerySchema,
  playerEventsQuerySchema,
  playerEventsSchema,
  streamTokenSchema,
} from '@duelog/contracts';
import { LANGUAGE_HEADER } from '../matches/matches.routes.js';
import { defineRoutes } from '../routing/route.js';

export const streamRoutes = defineRoutes('Streams', {
  streamMyEvents: {
    method: 'GET',
    path: '/me/events',
    summary: 'Hear of your matches, ticket and challenges',
    description: 'It opens with `state`, keeps you online, and ends with your login.',
    callers: ['player'],
    kind: 'stream',
    query: playerEventsQuerySchema,
    headers: LANGUAGE_HEADER,
    answer: playerEventsSchema,
  },
  createStreamToken: {
    method: 'POST',
    path: '/me/events/token',
    summary: 'Get a token that opens your stream for a minute',
    description: "A browser's EventSource sends no Authorization header.",
    callers: ['player'],
    kind: 'query',
    status: 201,
    answer: streamTokenSchema,
  },
  streamFeed: {
    method: 'GET',
    path: '/events',
    summary: 'Hear of every change to every match, in order',
    description:
      'Without an id to resume from, it starts at the end. It gives the id of its start at once, ' +
      'in an `id:` line and in the Last-Event-ID header of the answer.',
    callers: ['referee', 'admin'],
    kind: 'stream',
    query: feedQuerySchema,
    headers: { 'Last-Event-ID': 'Resumes after this event. 0 is the beginning', ...LANGUAGE_HEADER },
    answer: feedEventsSchema,
    problems: { 404: ['not_found'] },
  },
});
