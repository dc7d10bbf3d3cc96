import { playerReferenceSchema } from '@duelog/contracts';
import { z } from 'zod';
import { ALL_ROUTES } from '../all-routes.js';
import { MAX_IDEMPOTENCY_KEY_LENGTH } from '../routing/idempotency.js';
import { API_PREFIX, type Route } from '../routing/route.js';
import { Components } from './components.js';
import { responsesOf } from './responses.js';

/** The version of the interface, not of the package. Within it, things are only added. */
const API_VERSION = '1';

const bearer = (description: string) => ({ type: 'http', scheme: 'bearer', description });

const IDEMPOTENCY_KEY = z
  .string()
  .min(1)
  .max(MAX_IDEMPOTENCY_KEY_LENGTH)
  .optional()
  .describe('A command that succeeded with this key answers again without acting again');

const PREFER = z
  .string()
  .optional()
  .describe('With respond-async, the answer is a 202 once the command is stored');

/** The OpenAPI document, from the route tables alone: nothing needs to be running. */
export function openApiDocument() {
  const components = new Components();
  const paths: Record<string, Record<string, object>> = {};
  for (const route of ALL_ROUTES) {
    (paths[API_PREFIX + route.path] ??= {})[route.method.toLowerCase()] = operationOf(route, components);
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Duelog',
      version: API_VERSION,
      description:
        'A backend for competitive one-against-one games. Once a command has answered 200, 201 or 204, ' +
        'every later request sees its effects. Later releases add fields to answers and events, and values ' +
        'to those of their enums that are marked `x-open-enum`.',
      license: { name: 'MIT', identifier: 'MIT' },
    },
    servers: [{ url: '/' }],
    tags: [...new Set(ALL_ROUTES.map(({ tag }) => tag))].map((name) => ({ name })),
    paths,
    components: {
      schemas: components.schemas,
      securitySchemes: {
        player: bearer("A player's access token, from POST /api/sessions"),
        referee: bearer('DUELOG_REFEREE_KEY, or a named key with this role'),
        admin: bearer('DUELOG_ADMIN_KEY, or a named key with this role'),
        scorer: bearer('A named key with this role, from POST /api/admin/keys'),
      },
    },
  };
}

function operationOf(route: Route, components: Components) {
  const { operationId, tag, summary, description, callers, body, example } = route;
  return {
    operationId,
    tags: [tag],
    summary,
    description,
    security: callers.map((kind) => (kind === 'anonymous' ? {} : { [kind]: [] })),
    parameters: [
      ...parametersOf('path', pathShapeOf(route), components),
      ...parametersOf('query', route.query?.shape ?? {}, components),
      ...parametersOf('header', headerShapeOf(route), components),
    ],
    requestBody: body && {
      required: !body.safeParse({}).success,
      content: { 'application/json': { schema: { ...components.request(body), example } } },
    },
    responses: responsesOf(route, components),
  };
}

type Shape = Record<string, z.ZodType>;

function parametersOf(place: 'path' | 'query' | 'header', shape: Shape, components: Components) {
  return Object.entries(shape).map(([name, field]) => {
    const { description, ...schema } = components.request(field);
    return { name, in: place, required: !field.safeParse(undefined).success, description, schema };
  });
}

function pathShapeOf({ path, params }: Route): Shape {
  const names = path.match(/(?<=\{)\w+/g) ?? [];
  const plain = names.map((name) => [name, name === 'player' ? playerReferenceSchema : z.string()] as const);
  return { ...Object.fromEntries(plain), ...params?.shape };
}

function headerShapeOf({ kind, headers = {} }: Route): Shape {
  const own = Object.entries(headers).map(
    ([name, what]) => [name, z.string().optional().describe(what)] as const,
  );
  return {
    ...(kind === 'command' && { 'Idempotency-Key': IDEMPOTENCY_KEY }),
    ...((kind === 'command' || kind === 'login') && { Prefer: PREFER }),
    ...Object.fromEntries(own),
  };
}
