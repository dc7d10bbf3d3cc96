// Writes the SDK's types and routes from the gateway's OpenAPI document. With --check, it only compares.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withKnownValuesOnly } from '@duelog/gateway/open-enums';
import { openApiDocument } from '@duelog/gateway/openapi';
import openapiTypescript, { astToString } from 'openapi-typescript';
import { format, resolveConfig } from 'prettier';
import { root } from './checkout.js';

const FILE = 'packages/client/src/api.generated.ts';

// Typing an open enum as any string would stop programs from compiling that pass one on, or index by it.
const document = withKnownValuesOnly(openApiDocument(), (schema) => ({
  ...schema,
  description: [schema.description, 'Open: later releases may add values'].filter(Boolean).join('. '),
}));
const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    ...operation,
    path,
    method: method.toUpperCase(),
  })),
);

const objectOf = (properties, required = Object.keys(properties)) => ({
  type: 'object',
  properties,
  required,
});

/** The document has no tuples, for the sake of other generators. TypeScript can check a fixed length. */
const asTuple = (_key, schema) =>
  schema?.type === 'array' && schema.minItems > 0 && schema.minItems === schema.maxItems
    ? { ...schema, prefixItems: Array(schema.minItems).fill(schema.items), items: false }
    : schema;
const bodyOf = ({ requestBody }) =>
  requestBody && JSON.parse(JSON.stringify(requestBody.content['application/json'].schema), asTuple);
const isStream = (operation) => Boolean(operation.responses[200]?.content?.['text/event-stream']);

/** A body without fixed fields could clash with the path's parameters, so it goes under `input`. */
const hasOpenBody = (operation) => Boolean(bodyOf(operation) && !bodyOf(operation).properties);

/** The path's parameters, the query and the body, as one object. */
function inputOf(operation) {
  const body = hasOpenBody(operation) ? objectOf({ input: bodyOf(operation) }, []) : bodyOf(operation);
  const input = objectOf({ ...body?.properties }, [...(body?.required ?? [])]);
  for (const { name, in: place, required, schema, description } of operation.parameters) {
    if (place === 'header') continue;
    if (name in input.properties || (place === 'query' && operation.method !== 'GET')) {
      throw new Error(`The SDK cannot tell where ${name} belongs in ${operation.operationId}.`);
    }
    input.properties[name] = { ...schema, description };
    if (required) input.required.push(name);
  }
  return Object.keys(input.properties).length > 0 ? input : { type: 'object' };
}

function answerOf({ responses }) {
  const schemas = Object.entries(responses)
    .filter(([status]) => status < 300)
    .flatMap(([, { content }]) => content?.['application/json']?.schema ?? []);
  const distinct = [...new Map(schemas.map((schema) => [JSON.stringify(schema), schema])).values()];
  return distinct.length > 0 ? { anyOf: distinct } : { type: 'null' };
}

function routeOf(operation) {
  return {
    method: operation.method,
    path: operation.path,
    player: operation.security.some((scheme) => scheme.player) || undefined,
    openBody: hasOpenBody(operation) || undefined,
    csv: Boolean(operation.responses[200]?.content?.['text/csv']) || undefined,
  };
}

function signatureOf(operation) {
  const description = `${operation.summary}: \`${operation.method} ${operation.path}\``;
  return { description, ...objectOf({ input: inputOf(operation), answer: answerOf(operation) }) };
}

function problemCodes() {
  const descriptions = operations.flatMap(({ responses }) =>
    Object.values(responses).map((r) => r.description),
  );
  return [...new Set(descriptions.join(' ').match(/(?<=`)\w+(?=`)/g))].sort();
}

const byId = (list, describe) => Object.fromEntries(list.map((one) => [one.operationId, describe(one)]));
const calls = operations.filter(
  (operation) => !isStream(operation) && !operation.responses[101] && !operation.responses[303],
);
const schemas = {
  ...document.components.schemas,
  KnownProblemCode: { enum: problemCodes() },
  Operations: objectOf(byId(calls, signatureOf)),
};
const types = await openapiTypescript(
  { openapi: document.openapi, info: document.info, components: { schemas } },
  { defaultNonNullable: false, rootTypes: true, rootTypesNoSchemaPrefix: true },
);
const source = await format(
  `// Written by \`npm run generate:client\` from the OpenAPI document. Do not edit.\n
  ${astToString(types)}\n
  export const ROUTES = ${JSON.stringify(byId(calls, routeOf))} as const;\n
  export const STREAMS = ${JSON.stringify(byId(operations.filter(isStream), routeOf))} as const;`,
  { ...(await resolveConfig(join(root, FILE))), filepath: FILE },
);

if (!process.argv.includes('--check')) {
  writeFileSync(join(root, FILE), source);
} else if (readFileSync(join(root, FILE), 'utf8') !== source) {
  console.error(`${FILE} differs from the OpenAPI document. Run \`npm run generate:client\`.`);
  process.exitCode = 1;
}
