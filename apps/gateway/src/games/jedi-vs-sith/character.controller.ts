import type { ProfileRecord } from '@duelog/contracts';
import type { characterActions } from '@duelog/games';
import { Controller } from '@nestjs/common';
import type { PlayerCaller } from '../../callers/caller.js';
import { Problem } from '../../problems/problem.js';
import type { ApiRequest } from '../../routing/api-request.js';
import { type RequestTo, Serves } from '../../routing/serves.decorator.js';
import { Profiles } from '../profiles.js';
import { characterRoutes as routes, characterSchema } from './character.routes.js';

const GAME = 'jedi-vs-sith';

@Controller()
export class CharacterController {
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
