import { itemsSchema, nameSchema, pageSchema } from '@duelog/contracts';
import { z } from 'zod';
import { defineRoutes } from '../../routing/route.js';
import { shopQuerySchema, stefamonSchema } from './shop.js';

export const stefamonRoutes = defineRoutes('StefaMon', {
  listStefamons: {
    method: 'GET',
    path: '/stefamons',
    summary: 'Browse the shop',
    callers: ['anonymous'],
    query: shopQuerySchema,
    answer: pageSchema(stefamonSchema),
    problems: { 404: ['not_found'] },
  },
  getStefamon: {
    method: 'GET',
    path: '/stefamons/{id}',
    summary: 'Get a StefaMon and its price',
    callers: ['anonymous'],
    answer: stefamonSchema,
  },
  getTeam: {
    method: 'GET',
    path: '/me/stefamons',
    summary: 'Get your team, in fighting order',
    callers: ['player'],
    answer: itemsSchema(stefamonSchema),
    problems: { 404: ['not_found'] },
  },
  buyStefamon: {
    method: 'POST',
    path: '/me/stefamons',
    summary: 'Buy a StefaMon',
    callers: ['player'],
    body: z.strictObject({ stefamonId: nameSchema.meta({ example: '1' }) }),
    status: 201,
    answer: stefamonSchema,
    problems: { 404: ['not_found'], 409: ['insufficient_funds', 'team_full', 'already_owned'] },
  },
  orderTeam: {
    method: 'PUT',
    path: '/me/stefamons/order',
    summary: 'Put your team in fighting order',
    callers: ['player'],
    body: z.strictObject({ stefamonIds: z.array(nameSchema) }),
    answer: itemsSchema(stefamonSchema),
    problems: { 404: ['not_found'] },
  },
  sellStefamon: {
    method: 'DELETE',
    path: '/me/stefamons/{id}',
    summary: 'Sell a StefaMon for what you paid',
    callers: ['player'],
  },
});
