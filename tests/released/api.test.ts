import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { apiBreaks } from './api.js';

const text = readFileSync(new URL('0.1.0/openapi.json', import.meta.url), 'utf8');
const released = JSON.parse(text);

function breaksAfter(change): string[] {
  const { paths, components } = JSON.parse(text);
  const { get: list, post: start } = paths['/api/matches'];
  const bodyOf = (operation) => operation.requestBody.content['application/json'].schema;
  const query = Object.fromEntries(list.parameters.map((one) => [one.name, one]));
  const report = bodyOf(paths['/api/matches/{id}/result'].put);
  const register = bodyOf(paths['/api/players'].post);
  change({ paths, list, start, query, report, register, body: bodyOf(start), ...components.schemas });
  return apiBreaks(released, { paths, components });
}

const START = 'POST /api/matches';
const LIST = 'GET /api/matches';
const orNull = (schema) => ({ anyOf: [schema, { type: 'null' }] });

test.each([
  [`${START} was removed`, ({ paths }) => delete paths['/api/matches'].post],
  [`${START} lost the operationId startMatch`, ({ start }) => (start.operationId = 'begin')],
  [`${START} lost the status 202`, ({ start }) => delete start.responses[202]],
  [`${START} lost the 409 code player_busy`, ({ start }) => (start.responses[409].description = '`other`')],
  [`${START} lost the 429 header Retry-After`, ({ start }) => delete start.responses[429].headers],
  [`${START} lost the 201 type application/json`, ({ start }) => delete start.responses[201].content],
  [`${START} lost the caller referee`, ({ start }) => start.security.pop()],
  [`${LIST} lost the caller anonymous`, ({ list }) => (list.security = [{ player: [] }])],
  [`${START} header.Prefer: was removed`, ({ start }) => (start.parameters = [])],
  [`${LIST} query.game: was removed`, ({ query }) => (query.game.name = 'title')],
  [`${LIST} query.game: is now required`, ({ query }) => (query.game.required = true)],
  [`${LIST} query.status: "playing" was removed`, ({ query }) => query.status.schema.enum.shift()],
  [`${LIST} query.limit: maximum was 100, and is 50`, ({ query }) => (query.limit.schema.maximum = 50)],
  [`${LIST} query.limit: minimum was 1, and is 2`, ({ query }) => (query.limit.schema.minimum = 2)],
  [`${LIST} query.limit: the default is no longer 20`, ({ query }) => (query.limit.schema.default = 10)],
  [`${START} body.bot: was removed`, ({ body }) => delete body.properties.bot],
  [`${START} body.bot: boolean was removed`, ({ body }) => (body.properties.bot.type = 'string')],
  [`${START} body.game: string was removed`, ({ body }) => (body.properties.game.enum = ['classic'])],
  [`${START} body.game: pattern was not set, and is ^a`, ({ body }) => (body.properties.game.pattern = '^a')],
  [`${START} body.stake: is now required`, ({ body }) => (body.required = [...body.required, 'stake'])],
  [
    'DELETE /api/sessions/current body: is now required',
    ({ paths, start }) => (paths['/api/sessions/current'].delete.requestBody = start.requestBody),
  ],
  [
    'PUT /api/matches/{id}/result body.result: 0 was removed',
    ({ report }) => report.properties.result.enum.shift(),
  ],
  ['GET /api/games/{id} 200.resolved: was removed', ({ Game }) => delete Game.properties.resolved],
  [`${START} 201.id: is now optional`, ({ Match }) => Match.required.shift()],
  [`${START} 201.id: may now be null`, ({ Match }) => (Match.properties.id = orNull(Match.properties.id))],
  [`${START} 201.id: string was removed`, ({ Match }) => (Match.properties.id.type = 'integer')],
  [
    `${START} 201.rulesVersion: may now be number`,
    ({ Match }) => (Match.properties.rulesVersion.type = 'number'),
  ],
  [`${START} 201.result: may now be 3`, ({ Match }) => Match.properties.result.anyOf[0].enum.push(3)],
  [`${LIST} 200.items[].status: "voided" was removed`, ({ Match }) => Match.properties.status.enum.pop()],
  ['GET /api/me/events 200.state: was removed', ({ PlayerEvents }) => delete PlayerEvents.properties.state],
])('the check finds that %s', (finding, change) => {
  expect(breaksAfter(change)).toContain(finding);
});

test('additions, wider inputs and surer answers are no break', () => {
  const breaks = breaksAfter(({ paths, start, query, body, register, Match }) => {
    paths['/api/cups'] = { post: structuredClone(start) };
    start.security.push({ admin: [] });
    start.responses[402] = { description: '`too_poor`' };
    start.responses[409].description += ', `cup_running`';
    start.parameters.push({ name: 'cup', in: 'query', required: false, schema: { type: 'string' } });
    query.limit.schema.maximum = 200;
    query.status.schema.enum.push('paused');
    body.properties.stake = { type: 'integer' };
    body.properties.bot = orNull(body.properties.bot);
    register.required = [];
    Match.properties.status.enum.push('paused');
    Match.properties.result = Match.properties.result.anyOf[0];
    Match.properties.kind = { type: 'string' };
    Match.required.push('kind');
  });
  expect(breaks).toEqual([]);
});

test('the order of things is no break', () => {
  const reversed = JSON.parse(text, (key, value) => {
    if (Array.isArray(value)) return key === 'prefixItems' ? value : value.reverse();
    return value && typeof value === 'object' ? Object.fromEntries(Object.entries(value).reverse()) : value;
  });
  expect(apiBreaks(released, reversed)).toEqual([]);
});
