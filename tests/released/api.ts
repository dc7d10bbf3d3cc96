import { withKnownValuesOnly } from '@duelog/gateway/open-enums';
import { type Flow, objectOf, type Schema, schemaBreaks } from './compare-schemas.js';

/** What the `current` OpenAPI document has lost or narrowed of the `released` one. */
export function apiBreaks(released: object, current: object): string[] {
  const now = operationsOf(current);
  return [...operationsOf(released)].flatMap(([route, old]) =>
    (now.has(route) ? operationBreaks(old, now.get(route)) : ['was removed']).map(
      (text) => `${route} ${text}`,
    ),
  );
}

/** By method and path, with each reference replaced by the schema that it names. */
function operationsOf(document: object): Map<string, Schema> {
  const { paths, components } = withKnownValuesOnly(document) as Schema;
  const link = (node: Schema) => {
    for (const [key, value] of Object.entries(node)) {
      if (value?.$ref) node[key] = components.schemas[value.$ref.split('/').at(-1)];
      else if (typeof value === 'object' && value !== null) link(value);
    }
  };
  link({ paths, components });
  return new Map(
    Object.entries<Schema>(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => [`${method.toUpperCase()} ${path}`, operation]),
    ),
  );
}

const lost = (what: string, before: string[], now: string[]) =>
  before.filter((name) => !now.includes(name)).map((name) => `lost the ${what} ${name}`);

const callersOf = ({ security }: Schema) => security.map((scheme) => Object.keys(scheme)[0] ?? 'anonymous');
const codesOf = ({ description }: Schema) => description.match(/(?<=`)\w+(?=`)/g) ?? [];

function operationBreaks(old: Schema, now: Schema): string[] {
  const parametersOf = ({ parameters }: Schema, place: string) =>
    objectOf(parameters.filter((parameter) => parameter.in === place));
  return [
    ...lost('operationId', [old.operationId], [now.operationId]),
    ...lost('caller', callersOf(old), callersOf(now)),
    ...['path', 'query', 'header'].flatMap((place) =>
      schemaBreaks(parametersOf(old, place), parametersOf(now, place), 'input').map((text) => place + text),
    ),
    ...(now.requestBody?.required && !old.requestBody?.required ? ['body: is now required'] : []),
    ...contentBreaks('body', old.requestBody, now.requestBody, 'input'),
    ...lost('status', Object.keys(old.responses), Object.keys(now.responses)),
    ...Object.keys(old.responses)
      .filter((status) => now.responses[status])
      .flatMap((status) => responseBreaks(status, old.responses[status], now.responses[status])),
  ];
}

function responseBreaks(status: string, old: Schema, now: Schema): string[] {
  return [
    ...lost(`${status} code`, codesOf(old), codesOf(now)),
    ...lost(`${status} header`, Object.keys(old.headers ?? {}), Object.keys(now.headers ?? {})),
    ...contentBreaks(status, old, now, 'output'),
  ];
}

function contentBreaks(name: string, old: Schema | undefined, now: Schema | undefined, flow: Flow): string[] {
  return Object.entries<Schema>(old?.content ?? {}).flatMap(([type, { schema }]) =>
    now?.content?.[type]
      ? schemaBreaks(schema, now.content[type].schema, flow).map((text) => name + text)
      : [`lost the ${name} type ${type}`],
  );
}
