import { itemsSchema, nameSchema, pageSchema, type ProfileRecord } from '@duelog/contracts';

import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { Problem } from '../../problems/problem.js';
import { pageOfList } from '../../routing/pages.js';
import { defineRoutes, type RequestTo, Serves } from '../../routing/route.js';
import { CurrentSite } from '../../site/current-site.js';
import { Profiles } from '../profiles.js';
import { browse, purchaseOf, shopQuerySchema, type Stefamon, STEFAMON, stefamonSchema } from './shop.js';

const creaturesSchema = z.array(stefamonSchema).default([]);

const teamOf = (profile: ProfileRecord) => creaturesSchema.parse(profile?.team);

const routes = defineRoutes('StefaMon', {
  listStefamons: {
    method: 'GET',
    path: '/stefamons',
    summary: 'Browse the shop',
    callers: ['anonymous'],
    query: shopQuerySchema,
    answer: pageSchema(stefamonSchema),
    refusals: ['not_found'],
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
    refusals: ['not_found'],
  },
  buyStefamon: {
    method: 'POST',
    path: '/me/stefamons',
    summary: 'Buy a StefaMon',
    callers: ['player'],
    example: { stefamonId: '1' },
    body: z.strictObject({ stefamonId: nameSchema }),
    status: 201,
    answer: stefamonSchema,
    refusals: ['not_found', 'insufficient_funds', 'team_full', 'already_owned'],
  },
  orderTeam: {
    method: 'PUT',
    path: '/me/stefamons/order',
    summary: 'Put your team in fighting order',
    callers: ['player'],
    example: { stefamonIds: ['2', '1'] },
    body: z.strictObject({ stefamonIds: z.array(nameSchema) }),
    answer: itemsSchema(stefamonSchema),
    refusals: ['not_found'],
  },
  sellStefamon: {
    method: 'DELETE',
    path: '/me/stefamons/{id}',
    summary: 'Sell a StefaMon for what you paid',
    callers: ['player'],
  },
});

@Controller()
export class StefamonRoutes {
  private parsedCatalogue?: Stefamon[];

  constructor(
    private readonly site: CurrentSite,
    private readonly profiles: Profiles,
  ) {}

  @Serves(routes.listStefamons)
  async list({ query }: RequestTo<typeof routes.listStefamons>) {
    return pageOfList(browse(await this.catalogue(), query), query);
  }

  @Serves(routes.getStefamon)
  async get({ params }: RequestTo<typeof routes.getStefamon>) {
    return pick(await this.catalogue(), params.id);
  }

  @Serves(routes.getTeam)
  async team(request: RequestTo<typeof routes.getTeam>) {
    return { items: teamOf(await this.profiles.read(STEFAMON, request)) };
  }

  @Serves(routes.buyStefamon)
  async buy(request: RequestTo<typeof routes.buyStefamon>) {
    const { stefamonId } = request.body;
    return pick(teamOf(await this.profiles.act(purchaseOf(stefamonId), request)), stefamonId);
  }

  @Serves(routes.orderTeam)
  async order(request: RequestTo<typeof routes.orderTeam>) {
    const profile = await this.profiles.act(
      { game: STEFAMON, action: 'order', input: request.body },
      request,
    );
    return { items: teamOf(profile) };
  }

  @Serves(routes.sellStefamon)
  async sell(request: RequestTo<typeof routes.sellStefamon>) {
    await this.profiles.act(
      { game: STEFAMON, action: 'sell', input: { stefamonId: request.params.id } },
      request,
    );
  }

  private async catalogue(): Promise<Stefamon[]> {
    const { catalogue } = await this.site.offeredGame(STEFAMON);
    return (this.parsedCatalogue ??= creaturesSchema.parse(catalogue));
  }
}

function pick(creatures: Stefamon[], id: string): Stefamon {
  const creature = creatures.find((candidate) => candidate.id === id);
  if (!creature) throw new Problem('not_found', 'No StefaMon has this id. GET /api/stefamons lists them.');
  return creature;
}
