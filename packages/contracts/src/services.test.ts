import { expect, test } from '@jest/globals';
import {
  causedBy,
  LOGS,
  logsOf,
  MANIFEST,
  requireSubscriptions,
  SERVICES,
  sourcesOf,
  subscribedTypes,
  typesIn,
} from './services.js';

test('no two logs share a type of event, since the waits know an event by its type alone', () => {
  const types = LOGS.flatMap(typesIn);
  expect(types).toEqual([...new Set(types)]);
});

test.each(SERVICES)("%s has its first log in its own database, and no log in another's", (service) => {
  const [first = service, ...others] = logsOf(service);
  expect(first).toBe(service);
  expect(others.filter((log) => SERVICES.includes(log))).toEqual([]);
});

test.each(SERVICES)(
  '%s reacts only to what it subscribes to, and commits only to its own logs',
  (service) => {
    const subscribed = sourcesOf(service).flatMap((log) => subscribedTypes(service, log));
    expect(subscribed).toEqual(expect.arrayContaining(Object.keys(MANIFEST[service].causes ?? {})));
    expect(logsOf(service).flatMap(typesIn)).toEqual(expect.arrayContaining(causedBy(service, subscribed)));
  },
);

test('handlers that differ from the manifest are refused, with each difference named', () => {
  const handlers = sourcesOf('ranking').map((source) => ({
    source,
    types: subscribedTypes('ranking', source),
  }));
  expect(() => requireSubscriptions('ranking', handlers)).not.toThrow();
  const changed = [
    handlers[0],
    {
      source: 'battles',
      types: [...handlers[1].types.filter((type) => type !== 'SeasonDefined'), 'MatchOpened'],
    },
  ];
  expect(() => requireSubscriptions('ranking', changed)).toThrow(
    'The manifest is wrong about ranking: it handles battles/MatchOpened, which is not listed; nothing in it handles battles/SeasonDefined.',
  );
});
