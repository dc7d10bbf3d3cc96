import { type Backend, BACKENDS, guestModeSchema, MAX_REPEAT_LIMIT } from '@duelog/contracts';
import { z } from 'zod';
import { providersSetting } from './providers.schema.js';

const MAX_PASSWORD_CHARACTERS = 256;
const YEAR_SECONDS = 365 * 86_400;

const wholeNumber = (min: number, max: number) =>
  z
    .string()
    .refine((text) => /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max, {
      error: `must be a whole number from ${min} to ${max}`,
    })
    .transform(Number);

const oneOf = <const Choices extends readonly string[]>(choices: Choices) =>
  z.enum(choices, `must be one of: ${choices.join(', ')}`);

const listOf = <Item>(item: z.ZodType<Item, string>) =>
  z
    .string()
    .transform((text) => text.split(',').flatMap((part) => part.trim() || []))
    .pipe(z.array(item));

const address = z
  .string()
  .regex(/^(\[[0-9a-fA-F:.]+\]|[\w.-]+):\d{1,5}$/, { error: 'must be host:port', abort: true })
  .refine((text) => Number(text.split(':').at(-1)) <= 65_535, 'has a port above 65535');

const origin = z
  .string()
  .transform((text) => text.replace(/\/$/, '').toLowerCase())
  .refine((text) => /^[a-z][a-z0-9+.-]*:\/\/[^/?#*\s]+$/.test(text), {
    error: 'must list origins such as https://game.example.com, with no path or wildcard',
  });

const seconds = (fallback: number) => wholeNumber(1, YEAR_SECONDS).default(fallback);
const secrets = listOf(z.string()).default([]);
const addresses = listOf(address).default([]);

export function addressVariable(service: Backend) {
  return `DUELOG_${service.toUpperCase() as Uppercase<Backend>}_ADDRESS` as const;
}

const serviceAddresses = Object.fromEntries(
  BACKENDS.map((service) => [
    addressVariable(service),
    addresses.describe(`The replicas of ${service}, as host:port`),
  ]),
) as Record<ReturnType<typeof addressVariable>, typeof addresses>;

/** Every setting, by the name of its environment variable. docs/settings.md is checked against it. */
export const settingsSchema = z.object({
  HOST: z.string().default('127.0.0.1').describe('The address that the gateway listens on'),
  PORT: wholeNumber(0, 65_535).default(8080).describe("The gateway's port"),
  DUELOG_PUBLIC_URL: origin
    .optional()
    .describe('Where people reach Duelog, for links and sign-in. Default: the origin of each request'),
  DUELOG_WEB_DIR: z.string().optional().describe("The folder of the web client's files"),
  DUELOG_CORS_ORIGINS: listOf(origin).default([]).describe('The origins whose pages may call the API'),
  DUELOG_TRUST_PROXY: listOf(z.string())
    .default([])
    .describe('The addresses or CIDR ranges of proxies whose X-Forwarded-For is believed'),
  DUELOG_RATE_LIMIT: oneOf(['on', 'off']).default('on').describe('Rate limits; off is for load tests'),

  DUELOG_ADMIN_KEY: secrets.describe("The operator's key"),
  DUELOG_REFEREE_KEY: secrets.describe("The game server's key"),
  DUELOG_JWT_SECRET: secrets.describe("Signs players' tokens"),
  DUELOG_SERVICE_SECRET: secrets.describe("Admits the gateway's calls to the other services"),

  MONGODB_URL: z
    .string()
    .regex(/^mongodb(\+srv)?:\/\//, 'must begin with mongodb:// or mongodb+srv://')
    .optional()
    .describe('A MongoDB replica set'),
  DUELOG_NAMESPACE: z
    .string()
    .regex(/^[a-zA-Z][\w-]{0,47}$/, 'must be a letter and up to 47 more letters, digits, _ or -')
    .default('duelog')
    .describe('Names the databases (`<namespace>_accounts`) and topics (`<namespace>.accounts`)'),
  KAFKA_BROKERS: addresses.describe('The brokers, as host:port'),
  KAFKA_TLS: oneOf(['on', 'off']).default('off').describe('Connects to Kafka over TLS'),
  KAFKA_TLS_CA_FILE: z
    .string()
    .optional()
    .describe("A PEM file of the authorities that sign the brokers' certificates"),
  KAFKA_SASL_MECHANISM: oneOf(['plain', 'scram-sha-256', 'scram-sha-512'])
    .optional()
    .describe('How to log in to Kafka'),
  KAFKA_SASL_USERNAME: z.string().optional().describe('The SASL user'),
  KAFKA_SASL_PASSWORD: z.string().optional().describe("The SASL user's password"),

  ...serviceAddresses,
  DUELOG_LISTEN: address
    .optional()
    .describe("Where a service takes calls, if not at the first of its replicas' addresses"),
  DUELOG_OPS_PORT: wholeNumber(1, 65_535)
    .optional()
    .describe("A port on HOST for this process's /health/live, /health/ready and /metrics"),
  DUELOG_LOG_LEVEL: oneOf(['debug', 'info', 'warn', 'error', 'silent'])
    .default('info')
    .describe('With debug, every request and commit is logged'),

  DUELOG_REGISTRATION: oneOf(['open', 'closed'])
    .default('open')
    .describe('Closed leaves making players to the keys'),
  DUELOG_GUESTS: oneOf(guestModeSchema.options)
    .default('casual')
    .describe('Whether guests may play, and whether their matches are ranked'),
  DUELOG_OIDC_PROVIDERS: providersSetting.default([]).describe('The OpenID Connect providers, as JSON'),
  DUELOG_PASSWORD_MIN: wholeNumber(1, MAX_PASSWORD_CHARACTERS)
    .default(4)
    .describe('The fewest characters in a new password'),
  DUELOG_PASSWORD_MAX: wholeNumber(1, MAX_PASSWORD_CHARACTERS)
    .default(10)
    .describe('The most characters in a new password'),
  DUELOG_PRESENCE_SECONDS: seconds(900).describe('How long a silent player stays online'),
  DUELOG_MATCH_SECONDS: seconds(3_600).describe('How long a match waits for its result'),
  DUELOG_REPORT_SECONDS: seconds(600).describe('How long a lone report waits for the other side'),
  DUELOG_TICKET_SECONDS: seconds(300).describe('How long a ticket waits in the queue'),
  DUELOG_CHALLENGE_SECONDS: seconds(60).describe('How long a challenge stays open'),
  DUELOG_INVITATION_SECONDS: seconds(3_600).describe("How long an invitation's link works"),
  DUELOG_COOLDOWN_SECONDS: wholeNumber(0, YEAR_SECONDS)
    .default(600)
    .describe('How long a decline or a dispute keeps two players apart'),
  DUELOG_TOURNAMENT_GRACE_SECONDS: seconds(30).describe(
    "How long an online tournament's game waits for a player who is absent or busy",
  ),
  DUELOG_TOURNAMENT_DISPUTE_SECONDS: seconds(600).describe(
    "How long an online tournament's disputed or aborted game waits for the organiser",
  ),
  DUELOG_REPEAT_LIMIT: z
    .union(
      [z.literal('off'), wholeNumber(0, MAX_REPEAT_LIMIT)],
      `must be off, or a whole number up to ${MAX_REPEAT_LIMIT}`,
    )
    .default(20)
    .describe('How many ranked matches two players can start against each other in 24 hours'),
  DUELOG_MEND_ROWS: wholeNumber(0, 100_000)
    .default(40_000)
    .describe(
      'The most rows that ranking rewrites in place for one correction. A larger one takes a rebuild',
    ),

  DUELOG_GAMES: listOf(z.string())
    .default([])
    .describe('Modules that export games, and JSON files of reported games'),
  DUELOG_GAMES_ENABLED: listOf(z.string()).optional().describe('The ids of the games on offer, if not all'),
  DUELOG_GAME_MS: wholeNumber(100, 600_000)
    .default(1_000)
    .describe("The CPU time that one call of a module's game may take"),
  DUELOG_GAME_MEGABYTES: wholeNumber(128, 65_536)
    .default(512)
    .describe("The memory that the process of a module's game may take"),
  DUELOG_STEFAMON_CATALOGUE: z
    .string()
    .optional()
    .describe('A CSV or JSON file that replaces the built-in catalogue'),
});

export type Settings = z.infer<typeof settingsSchema>;
