import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { parseSettings, readSettings, shortSecretWarnings } from './read-settings.js';
import { settingsSchema } from './settings.schema.js';

const COMMAND_VARIABLES = ['DUELOG_DATA_DIR', 'DUELOG_CACHE_DIR', 'DUELOG_URL'];

const page = readFileSync(new URL('../../../../docs/settings.md', import.meta.url), 'utf8');
const documented = [...page.matchAll(/^\| `([A-Z_]+)` +\| (.*?) +\|/gm)].map(([, name, fallback]) => ({
  name,
  fallback,
}));

test('docs/settings.md lists every variable once, and no other', () => {
  expect(documented.map(({ name }) => name).sort()).toEqual(
    [...Object.keys(settingsSchema.shape), ...COMMAND_VARIABLES].sort(),
  );
});

test('docs/settings.md gives each default that is a value, and invents none', () => {
  const defaults = Object.entries(parseSettings({})).filter(
    ([, value]) => value !== undefined && !Array.isArray(value),
  );
  const given = documented.filter(
    ({ name, fallback }) => /^`[^`]+`$/.test(fallback) && !COMMAND_VARIABLES.includes(name),
  );

  expect(Object.fromEntries(given.map(({ name, fallback }) => [name, fallback]))).toEqual(
    Object.fromEntries(defaults.map(([name, value]) => [name, `\`${value}\``])),
  );
});

test.each([
  [{ PORT: '80a' }, 'PORT must be a whole number from 0 to 65535.'],
  [{ KAFKA_BROKERS: 'kafka' }, 'KAFKA_BROKERS must be host:port.'],
  [{ MONGODB_URL: 'postgres://ada:hunter2@db' }, 'MONGODB_URL must begin with mongodb:// or mongodb+srv://.'],
  [{ DUELOG_PASSWORD_MIN: '12' }, 'DUELOG_PASSWORD_MIN is above DUELOG_PASSWORD_MAX (10). Raise that too.'],
  [{ KAFKA_TLS_CA_FILE: 'ca.pem' }, 'KAFKA_TLS_CA_FILE needs KAFKA_TLS=on.'],
  [
    { KAFKA_SASL_PASSWORD: 'hunter2' },
    'KAFKA_SASL_MECHANISM, KAFKA_SASL_USERNAME and KAFKA_SASL_PASSWORD must be set together.',
  ],
  [
    { DUELOG_ADMIN_KEY: 'new,same', DUELOG_REFEREE_KEY: 'same' },
    'DUELOG_REFEREE_KEY must differ from DUELOG_ADMIN_KEY.',
  ],
])('%j is refused by name, without its value', (env, message) => {
  expect(() => parseSettings(env)).toThrow(new Error(message));
});

test('a service on its own is told all that it lacks, and needs no other secret', () => {
  expect(() => readSettings({}, 'ranking')).toThrow(
    /^MONGODB_URL .*\nDUELOG_SERVICE_SECRET .*\nKAFKA_BROKERS .*\nDUELOG_RANKING_ADDRESS .*$/,
  );
});

test.each(['DUELOG_ADMIN_KEY', 'DUELOG_REFEREE_KEY', 'DUELOG_JWT_SECRET', 'DUELOG_SERVICE_SECRET'])(
  'a %s under 32 characters is kept, with a warning that does not show it',
  (name) => {
    const [long, short] = ['x'.repeat(32), 'y'.repeat(31)];
    const rotating = parseSettings({ [name]: `${long},${short}` });
    const warnings = shortSecretWarnings(rotating, ['gateway', 'accounts']);

    expect(rotating[name]).toEqual([long, short]);
    expect(warnings).toEqual([expect.stringContaining(`${name} holds a secret of fewer than 32`)]);
    expect(warnings[0]).not.toContain(short);
    expect(shortSecretWarnings(parseSettings({ [name]: long }), ['gateway'])).toEqual([]);
  },
);

test('a service is not warned of a secret that it does not use', () => {
  expect(shortSecretWarnings(parseSettings({ DUELOG_ADMIN_KEY: 'short' }), ['ranking'])).toEqual([]);
});
