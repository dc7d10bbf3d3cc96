import { CHARACTER_ATTRIBUTES, characterActions, FORCE_SIDES, itemSchema } from '@duelog/games';
import { z } from 'zod';
import { defineRoutes } from '../../routing/route.js';

const { kind, rarity } = itemSchema.shape;

const attributesSchema = z.record(z.enum(CHARACTER_ATTRIBUTES), z.number());

export const characterSchema = z
  .object({
    name: z.string(),
    email: z.string(),
    side: z.enum(FORCE_SIDES),
    saberColor: z.string(),
    level: z.int(),
    trainingPoints: z.int(),
    nextTrainingPointAt: z.iso.datetime().nullable(),
    trainingCosts: attributesSchema,
    attributes: attributesSchema,
    effectiveAttributes: attributesSchema.describe('With the equipped items'),
    attack: z.number(),
    defense: z.number(),
    equipment: z.record(kind, rarity.nullable()),
    items: z.array(z.object({ kind, rarity, count: z.int() })),
  })
  .meta({ id: 'Character' });

export const characterRoutes = defineRoutes('Jedi vs Sith', {
  createCharacter: {
    method: 'POST',
    path: '/me/character',
    summary: 'Create your character',
    callers: ['player'],
    body: characterActions.create.input,
    status: 201,
    answer: characterSchema,
    problems: { 404: ['not_found'], 409: ['character_exists'] },
  },
  getCharacter: {
    method: 'GET',
    path: '/me/character',
    summary: 'Get your character',
    callers: ['player'],
    answer: characterSchema,
    problems: { 404: ['not_found'] },
  },
  retireCharacter: {
    method: 'DELETE',
    path: '/me/character',
    summary: 'Retire your character and its items',
    callers: ['player'],
    problems: { 404: ['not_found'] },
  },
  trainCharacter: {
    method: 'POST',
    path: '/me/character/trainings',
    summary: 'Spend training points on an attribute',
    callers: ['player'],
    body: characterActions.train.input,
    status: 201,
    answer: characterSchema,
    problems: { 404: ['not_found'], 409: ['no_training_points'] },
  },
  equipItem: {
    method: 'PUT',
    path: '/me/character/equipment/{kind}',
    summary: 'Equip an item that you own',
    callers: ['player'],
    params: z.object({ kind }),
    body: z.strictObject({ rarity }),
    answer: characterSchema,
    problems: { 409: ['item_not_owned'] },
  },
  unequipItem: {
    method: 'DELETE',
    path: '/me/character/equipment/{kind}',
    summary: 'Take an item off',
    callers: ['player'],
    params: z.object({ kind }),
    answer: characterSchema,
  },
});
