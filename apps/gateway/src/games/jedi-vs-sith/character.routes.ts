import type { ProfileRecord } from '@duelog/contracts';
import { CHARACTER_ATTRIBUTES, characterActions, FORCE_SIDES, itemSchema } from '@duelog/games';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import type { PlayerCaller } from '../../callers/caller.js';
import { Problem } from '../../problems/problem.js';
import type { ApiRequest } from '../../routing/api-request.js';
import { defineRoutes, type RequestTo, Serves } from '../../routing/route.js';
import { Profiles } from '../profiles.js';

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

const GAME = 'jedi-vs-sith';

const routes = defineRoutes('Jedi vs Sith', {
  createCharacter: {
    method: 'POST',
    path: '/me/character',
    summary: 'Create your character',
    callers: ['player'],
    example: { name: 'Ada Vey', email: 'ada@example.com', side: 'jedi', saberColor: 'green' },
    body: characterActions.create.input,
    status: 201,
    answer: characterSchema,
    refusals: ['not_found', 'character_exists'],
  },
  getCharacter: {
    method: 'GET',
    path: '/me/character',
    summary: 'Get your character',
    callers: ['player'],
    answer: characterSchema,
    refusals: ['not_found'],
  },
  retireCharacter: {
    method: 'DELETE',
    path: '/me/character',
    summary: 'Retire your character and its items',
    callers: ['player'],
    refusals: ['not_found'],
  },
  trainCharacter: {
    method: 'POST',
    path: '/me/character/trainings',
    summary: 'Spend training points on an attribute',
    callers: ['player'],
    example: { attribute: 'strength' },
    body: characterActions.train.input,
    status: 201,
    answer: characterSchema,
    refusals: ['not_found', 'no_training_points'],
  },
  equipItem: {
    method: 'PUT',
    path: '/me/character/equipment/{kind}',
    summary: 'Equip an item that you own',
    callers: ['player'],
    params: z.object({ kind }),
    example: { rarity: 'common' },
    body: z.strictObject({ rarity }),
    answer: characterSchema,
    refusals: ['item_not_owned'],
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

@Controller()
export class CharacterRoutes {
  constructor(private readonly profiles: Profiles) {}

  @Serves(routes.createCharacter)
  async create(request: RequestTo<typeof routes.createCharacter>) {
    return characterOf(await this.act('create', request.body, request));
  }

  @Serves(routes.getCharacter)
  async get(request: RequestTo<typeof routes.getCharacter>) {
    return characterOf(await this.profiles.read(GAME, request));
  }

  @Serves(routes.retireCharacter)
  async retire(request: RequestTo<typeof routes.retireCharacter>) {
    await this.act('retire', {}, request);
  }

  @Serves(routes.trainCharacter)
  async train(request: RequestTo<typeof routes.trainCharacter>) {
    return characterOf(await this.act('train', request.body, request));
  }

  @Serves(routes.equipItem)
  async equip(request: RequestTo<typeof routes.equipItem>) {
    return characterOf(await this.act('equip', { ...request.params, ...request.body }, request));
  }

  @Serves(routes.unequipItem)
  async unequip(request: RequestTo<typeof routes.unequipItem>) {
    return characterOf(await this.act('unequip', request.params, request));
  }

  private act(action: keyof typeof characterActions, input: object, request: ApiRequest<PlayerCaller>) {
    return this.profiles.act({ game: GAME, action, input }, request);
  }
}

function characterOf(profile: ProfileRecord) {
  // A retried request can meet a character that has since been retired, and whose name is erased.
  if (profile?.name === undefined)
    throw new Problem('not_found', 'You have no character. Create one with POST /api/me/character.');
  return characterSchema.parse(profile);
}
