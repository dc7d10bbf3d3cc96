import {
  actionInputSchema,
  gameSchema,
  ownedProfilesSchema,
  pageQuerySchema,
  pageSchema,
  profileSchema,
} from '@duelog/contracts';
import { defineRoutes } from '../routing/route.js';

export const gameRoutes = defineRoutes('Games', {
  listGames: {
    method: 'GET',
    path: '/games',
    summary: 'List the games on offer',
    callers: ['anonymous'],
    query: pageQuerySchema,
    answer: pageSchema(gameSchema),
  },
  getGame: {
    method: 'GET',
    path: '/games/{id}',
    summary: 'Get a game and its actions',
    callers: ['anonymous'],
    answer: gameSchema,
  },
  listProfiles: {
    method: 'GET',
    path: '/players/{player}/games',
    summary: 'List what anyone may see of what a player owns, game by game',
    callers: ['anonymous'],
    answer: ownedProfilesSchema,
  },
  getProfile: {
    method: 'GET',
    path: '/players/{player}/games/{game}',
    summary: 'Get what anyone may see of what a player owns in a game',
    callers: ['anonymous'],
    answer: profileSchema,
  },
  listMyProfiles: {
    method: 'GET',
    path: '/me/games',
    summary: 'List what you own, game by game',
    callers: ['player'],
    answer: ownedProfilesSchema,
  },
  getMyProfile: {
    method: 'GET',
    path: '/me/games/{game}',
    summary: 'Get what you own in a game',
    callers: ['player'],
    answer: profileSchema,
  },
  act: {
    method: 'POST',
    path: '/me/games/{game}/actions/{action}',
    summary: "Take one of a game's actions",
    description:
      'Answers with the profile, or null if the action retired it. Other games add 409 codes of their own.',
    callers: ['player'],
    body: actionInputSchema,
    answer: profileSchema.nullable(),
    problems: {
      409: [
        'insufficient_funds',
        'team_full',
        'already_owned',
        'character_exists',
        'no_training_points',
        'item_not_owned',
      ],
    },
  },
});
