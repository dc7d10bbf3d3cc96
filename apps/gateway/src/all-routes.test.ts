import { afterEach, expect, jest, test } from '@jest/globals';
import { z } from 'zod';
import { ALL_ROUTES } from './all-routes.js';

/** Normalising this takes two seconds. */
const PILED_MARKS = `a${'\u0301'.repeat(16_000)}${'\u0316'.repeat(16_000)}`;

/** Each string that a JSON Schema takes, with an input that holds the piled marks in its place. */
function stringsIn(schema, path = '') {
  if (schema.type === 'string') return [{ path, schema, input: PILED_MARKS }];
  const inside = (inner, name, wrap) =>
    stringsIn(inner, `${path}.${name}`).map((found) => ({ ...found, input: wrap(found.input) }));
  return [
    ...Object.entries(schema.properties ?? {}).flatMap(([name, inner]) =>
      inside(inner, name, (input) => ({ [name]: input })),
    ),
    ...[...(schema.prefixItems ?? []), schema.items || {}].flatMap((inner) =>
      inner.type || inner.anyOf ? inside(inner, '[]', (input) => [input, input]) : [],
    ),
    ...(schema.anyOf ?? []).flatMap((inner) => stringsIn(inner, path)),
  ];
}

const strings = ALL_ROUTES.flatMap(({ operationId, body, query }) =>
  [body, query].filter(Boolean).flatMap((parser) => {
    const { $defs, ...described } = z.toJSONSchema(parser, { io: 'input' });
    expect($defs).toBeUndefined();
    return stringsIn(described, operationId).map((found) => ({ ...found, parser }));
  }),
);

afterEach(() => jest.restoreAllMocks());

test("every string in a route's body or query has a bound", () => {
  expect(strings.map(({ path }) => path)).toEqual(
    expect.arrayContaining(['logIn.nickname', 'recordResults.results.[].players.[]']),
  );
  expect(strings.filter(({ schema }) => !schema.maxLength && !schema.enum).map(({ path }) => path)).toEqual(
    [],
  );
});

test('no string is normalised before its bound is checked', () => {
  const normalize = jest.spyOn(String.prototype, 'normalize').mockReturnValue('');
  const normalised = strings.filter(({ parser, input }) => {
    normalize.mockClear();
    return parser.safeParse(input).success || normalize.mock.calls.length > 0;
  });
  expect(normalised.map(({ path }) => path)).toEqual([]);
});
