// What other people's generators need of the document. tests/generators plays a match with the real ones.
import { expect, test } from '@jest/globals';
import { ALL_ROUTES } from '../all-routes.js';
import { openApiDocument } from './openapi-document.js';

const document = openApiDocument();

/** The paths of the document's objects that fit. */
function placesIn(node, fits, path = '') {
  if (typeof node !== 'object' || node === null) return [];
  const below = Object.entries(node).flatMap(([key, value]) => placesIn(value, fits, `${path}/${key}`));
  return fits(node) ? [path, ...below] : below;
}

test('every array has one schema for all its items', () => {
  expect(
    placesIn(
      document,
      ({ type, items, prefixItems }) => type === 'array' && (prefixItems || typeof items !== 'object'),
    ),
  ).toEqual([]);
});

test('a list of whole numbers has the type integer', () => {
  expect(
    placesIn(document, (schema) => schema.type === 'number' && (schema.enum || 'const' in schema)),
  ).toEqual([]);
});

test('an optional list or map in a body may be null, so that no generator sends an empty one for none', () => {
  const isContainer = ({ type, additionalProperties }) => type === 'array' || additionalProperties;
  const hasBareContainer = ({ properties = {}, required = [] }) =>
    Object.entries(properties).some(([name, field]) => !required.includes(name) && isContainer(field));
  expect(placesIn(document.paths, hasBareContainer).filter((path) => path.includes('requestBody'))).toEqual(
    [],
  );
});

test.each(ALL_ROUTES.filter(({ body }) => body).map((route) => [route.operationId, route]))(
  'the body of %s has an example that its schema accepts',
  (_id, { method, path, body }) => {
    const { requestBody } = document.paths[`/api${path}`][method.toLowerCase()];
    const { example } = requestBody.content['application/json'].schema;
    expect(example).toBeDefined();
    expect(body.safeParse(example).error).toBeUndefined();
  },
);
