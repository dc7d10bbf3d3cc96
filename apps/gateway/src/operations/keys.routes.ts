import { createHmac } from 'node:crypto';
import {
  accountsCalls,
  boundedText,
  issuedKeySchema,
  itemsSchema,
  keyActionSchema,
  keyRefSchema,
  keyRoleSchema,
  LOGS,
  nameSchema,
  namedKeySchema,
  pageQuerySchema,
  pageSchema,
} from '@duelog/contracts';
import { digestOf, newSecret } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { KEY_PREFIX } from '../callers/credentials.js';
import { PublicAddress } from '../http/public-address.js';
import { Directory } from '../players/directory.js';
import { invalidField } from '../problems/problem.js';
import type { ApiRequest } from '../routing/api-request.js';
import { defineRoutes, type RequestTo, Serves } from '../routing/route.js';
import { Services } from '../services/services.js';
import { LogSearch, SHORT_PAGES } from './log-search.js';

const MAX_KEY_NAME_LENGTH = 80;

const routes = defineRoutes('Keys', {
  createKey: {
    method: 'POST',
    path: '/admin/keys',
    summary: 'Make a named key',
    callers: ['admin'],

    example: { name: 'Thursday scorer', role: 'scorer' },
    body: z.strictObject({ name: boundedText(MAX_KEY_NAME_LENGTH).trim().min(1), role: keyRoleSchema }),
    status: 201,
    answer: issuedKeySchema,
    refusals: ['too_many_keys'],
  },
  listKeys: {
    method: 'GET',
    path: '/admin/keys',
    summary: 'List the named keys in force, oldest first',
    callers: ['admin'],
    answer: itemsSchema(namedKeySchema),
  },
  revokeKey: {
    method: 'DELETE',
    path: '/admin/keys/{id}',
    summary: 'Revoke a key, on every device and stream that has it',
    callers: ['admin'],
  },
  makeKeyLink: {
    method: 'POST',
    path: '/admin/keys/{id}/links',
    summary: 'Make a link that signs one device in to the console with a key',
    callers: ['admin'],

    status: 201,
    answer: z
      .object({ code: z.string(), url: z.string(), expiresAt: z.iso.datetime() })
      .meta({ id: 'KeyLink', description: 'It works once, within a day' }),
  },
  useKeyLink: {
    method: 'POST',
    path: '/keys/redeem',
    summary: "Trade a link's code for this device's own secret of the key",
    callers: ['anonymous'],

    limit: 'logins',
    example: { code: 'the code of a link' },
    body: z.strictObject({ code: nameSchema }),
    status: 201,
    answer: issuedKeySchema,
    refusals: ['link_invalid'],
  },
  getMyKey: {
    method: 'GET',
    path: '/keys/current',
    summary: 'Get the name and role of the key that you hold',
    callers: ['admin', 'referee', 'scorer'],
    answer: keyRefSchema,
  },
  listActions: {
    method: 'GET',
    path: '/admin/actions',
    summary: 'List what was done with which key, newest first',
    description: SHORT_PAGES,
    callers: ['admin'],
    query: pageQuerySchema.extend({
      role: keyRoleSchema.optional(),
      key: nameSchema.optional().describe("A key's id"),
    }),
    answer: pageSchema(keyActionSchema),
  },
});

@Controller()
export class KeysRoutes {
  constructor(
    private readonly services: Services,
    private readonly search: LogSearch,
    private readonly directory: Directory,
    private readonly address: PublicAddress,
  ) {}

  @Serves(routes.createKey)
  async create(request: RequestTo<typeof routes.createKey>) {
    const key = KEY_PREFIX + secretFor(request);
    const input = { ...request.body, secretDigest: digestOf(key) };
    return { ...(await this.services.command(accountsCalls.createKey, input, request)), key };
  }

  @Serves(routes.listKeys)
  async list(request: RequestTo<typeof routes.listKeys>) {
    return { items: await this.services.ask(accountsCalls.keys, null, request) };
  }

  @Serves(routes.revokeKey)
  async revoke(request: RequestTo<typeof routes.revokeKey>) {
    await this.services.command(accountsCalls.revokeKey, { keyId: request.params.id }, request);
  }

  @Serves(routes.makeKeyLink)
  async makeLink(request: RequestTo<typeof routes.makeKeyLink>) {
    const code = secretFor(request);
    const input = { keyId: request.params.id, codeDigest: digestOf(code) };
    const { expiresAt } = await this.services.command(accountsCalls.makeKeyLink, input, request);
    // A fragment is sent to no server, and so stays out of every log.
    return { code, url: `${this.address.originOf(request)}/operator#code=${code}`, expiresAt };
  }

  @Serves(routes.useKeyLink)
  async useLink(request: RequestTo<typeof routes.useKeyLink>) {
    const { code } = request.body;
    const key = KEY_PREFIX + secretFor(request, code);
    const input = { codeDigest: digestOf(code), secretDigest: digestOf(key) };
    return { ...(await this.services.command(accountsCalls.useKeyLink, input, request)), key };
  }

  @Serves(routes.getMyKey)
  async current(request: RequestTo<typeof routes.getMyKey>) {
    return (await this.keysOf([request.context.actor], request))[0]!;
  }

  @Serves(routes.listActions)
  async actions(request: RequestTo<typeof routes.listActions>) {
    const { role, key: keyId, ...page } = request.query;
    if (keyId && !(await this.services.ask(accountsCalls.keyNames, { keyIds: [keyId] }, request))[0])
      throw invalidField('key', 'No key has had this id. GET /api/admin/keys lists those in force');
    const { items, nextCursor } = await this.search.page(LOGS, { byKeys: { role, keyId } }, page, request);
    const playerIds = items.map(({ data }) => (typeof data.playerId === 'string' ? data.playerId : null));
    const [keys, names] = await Promise.all([
      this.keysOf(
        items.map(({ actor }) => actor),
        request,
      ),
      this.directory.names(playerIds),
    ]);
    const actions = items.map(({ at, cause: action, type, data, requestId }, index) => {
      const playerId = playerIds[index];
      return {
        at,
        key: keys[index]!,
        action,
        type,
        data,
        player: playerId ? names(playerId) : null,
        requestId,
      };
    });
    return { items: actions, nextCursor };
  }

  private async keysOf(actors: string[], request: ApiRequest) {
    const keys = actors.map((actor) => actor.split('/'));
    const keyIds = [...new Set(keys.flatMap(([, id]) => id ?? []))];
    const names =
      keyIds.length > 0 ? await this.services.ask(accountsCalls.keyNames, { keyIds }, request) : [];
    return keys.map(([role, id]) => ({
      id: id ?? null,
      name: (id && names[keyIds.indexOf(id)]) ?? null,
      role: keyRoleSchema.parse(role),
    }));
  }
}

/** No secret is stored, so a retry gets the same one again by deriving it from the secret that it shows. */
function secretFor(request: ApiRequest, shown = request.header('authorization') ?? ''): string {
  return createHmac('sha256', shown)
    .update(request.context.request?.key ?? newSecret())
    .digest('base64url');
}
