import {
  pageSchema,
  playerSchema,
  playerSoFarSchema,
  playersQuerySchema,
  registrationRequestSchema,
} from '@duelog/contracts';
import { defineRoutes } from '../routing/route.js';

export const playerRoutes = defineRoutes('Players', {
  register: {
    method: 'POST',
    path: '/players',
    summary: 'Register a player',
    description: 'With a key the password may be left out: the player cannot log in until given one.',
    callers: ['anonymous', 'referee', 'admin'],
    limit: 'registrations',
    body: registrationRequestSchema.meta({ example: { nickname: 'Ada', password: 'secret' } }),
    status: 201,
    answer: playerSchema,
    soFar: playerSoFarSchema,
    problems: {
      404: ['not_found'],
      409: ['nickname_taken', 'insufficient_funds', 'team_full', 'already_owned'],
    },
  },
  listPlayers: {
    method: 'GET',
    path: '/players',
    summary: 'List players',
    callers: ['anonymous'],
    query: playersQuerySchema,
    answer: pageSchema(playerSchema),
  },
  getPlayer: {
    method: 'GET',
    path: '/players/{player}',
    summary: 'Get a player by id or nickname',
    callers: ['anonymous'],
    answer: playerSchema,
  },
});
