import { BACKENDS, MANIFEST, type Service, SERVICES } from '@duelog/contracts';
import { addressVariable, type Settings, settingsSchema } from './settings.schema.js';

/** Its message names each variable that is wrong, and never shows a value: some are secrets. */
export class SettingsError extends Error {
  override readonly name = 'SettingsError';
}

type Variable = keyof Settings;

type Secret = Extract<Variable, `DUELOG_${string}_${'KEY' | 'SECRET'}`>;

/** HS256 asks for a key of 256 bits, and any player's token lets them guess at it offline. */
const MIN_SECRET_CHARACTERS = 32;

function secretsOf(service: Service): Secret[] {
  return [...((MANIFEST[service].secrets ?? []) as Secret[]), 'DUELOG_SERVICE_SECRET'];
}

function needsOf(service: Service): Variable[] {
  return [...(service === 'gateway' ? [] : (['MONGODB_URL'] as const)), ...secretsOf(service)];
}

type Environment = Record<string, string | undefined>;

/** Reads the settings for one service in a process of its own, or else for all in one. */
export function readSettings(env: Environment, service?: Service): Settings {
  return parseSettings(env, (settings) => missing(settings, service));
}

/** Checks the variables that are set. By default, it demands none. */
export function parseSettings(
  env: Environment,
  lacking: (settings: Settings) => string[] = () => [],
): Settings {
  const given = Object.entries(env).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const parsed = settingsSchema.safeParse(Object.fromEntries(given));
  const faults = parsed.success
    ? [...lacking(parsed.data), ...contradictions(parsed.data)]
    : parsed.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`);
  if (!parsed.success || faults.length > 0) throw new SettingsError([...new Set(faults)].join('\n'));
  return parsed.data;
}

/** A short secret still works: refusing it would stop an installation at its upgrade, and end every login. */
export function shortSecretWarnings(settings: Settings, services: readonly Service[]): string[] {
  return [...new Set(services.flatMap(secretsOf))]
    .filter((name) => settings[name].some((secret) => secret.length < MIN_SECRET_CHARACTERS))
    .map(
      (name) =>
        `${name} holds a secret of fewer than ${MIN_SECRET_CHARACTERS} characters, which may be guessed. ` +
        'Rotate it to a longer, random one: see docs/runbook.md.',
    );
}

function missing(settings: Settings, service?: Service): string[] {
  const needed = service
    ? [...needsOf(service), ...neededApart(settings, service)]
    : SERVICES.flatMap(needsOf);
  const isUnset = (value: unknown) => value === undefined || (Array.isArray(value) && value.length === 0);
  return needed
    .filter((name) => isUnset(settings[name]))
    .map((name) => `${name} must be set. ${settingsSchema.shape[name].description}.`);
}

function neededApart(settings: Settings, service: Service): Variable[] {
  if (service === 'gateway')
    return ['KAFKA_BROKERS', ...BACKENDS.filter((name) => !MANIFEST[name].addOn).map(addressVariable)];
  return settings.DUELOG_LISTEN ? ['KAFKA_BROKERS'] : ['KAFKA_BROKERS', addressVariable(service)];
}

function contradictions(settings: Settings): string[] {
  const faults: string[] = [];
  if (settings.DUELOG_PASSWORD_MIN > settings.DUELOG_PASSWORD_MAX) {
    faults.push(
      `DUELOG_PASSWORD_MIN is above DUELOG_PASSWORD_MAX (${settings.DUELOG_PASSWORD_MAX}). Raise that too.`,
    );
  }
  const sasl = [settings.KAFKA_SASL_MECHANISM, settings.KAFKA_SASL_USERNAME, settings.KAFKA_SASL_PASSWORD];
  if (sasl.some(Boolean) && !sasl.every(Boolean)) {
    faults.push('KAFKA_SASL_MECHANISM, KAFKA_SASL_USERNAME and KAFKA_SASL_PASSWORD must be set together.');
  }
  if (settings.KAFKA_TLS_CA_FILE && settings.KAFKA_TLS === 'off')
    faults.push('KAFKA_TLS_CA_FILE needs KAFKA_TLS=on.');
  if (settings.DUELOG_REFEREE_KEY.some((key) => settings.DUELOG_ADMIN_KEY.includes(key))) {
    faults.push('DUELOG_REFEREE_KEY must differ from DUELOG_ADMIN_KEY.');
  }
  return faults;
}

export function parseAddress(address: string): { host: string; port: number } {
  const colon = address.lastIndexOf(':');
  return { host: address.slice(0, colon).replace(/^\[|\]$/g, ''), port: Number(address.slice(colon + 1)) };
}
