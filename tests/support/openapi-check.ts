import { withKnownValuesOnly } from '@duelog/gateway/open-enums';
import { z } from 'zod';

/** Checks answers against the OpenAPI document that a gateway serves. An enum must have a known value. */
export function openApiCheck(document) {
  const { paths, components } = JSON.parse(
    JSON.stringify(withKnownValuesOnly(document)).replaceAll('#/components/schemas/', '#/$defs/'),
  );
  const compiled = new Map();

  function faultsOf(schema, value): string[] {
    if (!compiled.has(schema))
      compiled.set(schema, z.fromJSONSchema({ ...schema, $defs: components.schemas }));
    const { error } = compiled.get(schema).safeParse(value);
    return error ? [z.prettifyError(error)] : [];
  }

  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      route: `${method.toUpperCase()} ${path.replace('/api', '')}`,
    })),
  );

  return {
    operations,

    /** What is wrong with an answer to `METHOD /path/{with}/{parameters}`; nothing if it fits. */
    faultsOfAnswer(route: string, { status, headers, body, text }): string[] {
      const described = operations.find((operation) => operation.route === route).responses[status];
      if (!described) return [`the status ${status} is not described`];
      if (!described.content) return text === '' ? [] : ['it has a body'];
      const type = headers.get('content-type')?.split(';')[0];
      if (!described.content[type]) return [`the type ${type} is not described`];
      if (status >= 400 && !described.description.includes(`\`${body.code}\``))
        return [`the code ${body.code} is not described`];
      return type.endsWith('json') ? faultsOf(described.content[type].schema, body) : [];
    },

    faultsOfPush({ event, data }): string[] {
      const schema = components.schemas.PlayerEvents.properties[event];
      return schema ? faultsOf(schema, data) : [`the event ${event} is not described`];
    },
  };
}
