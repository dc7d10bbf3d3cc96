import { z } from 'zod';
import { BACKENDS, LOGS, SERVICES } from '../services.js';

export const rebuildSchema = z
  .object({
    id: z.string(),
    service: z.enum(BACKENDS),
    status: z.enum(['running', 'done', 'failed']),
    processed: z.int(),
    total: z.int(),
    error: z.string().optional(),
  })
  .meta({ id: 'Rebuild' });
export type Rebuild = z.infer<typeof rebuildSchema>;

export const stuckSchema = z
  .object({ position: z.int(), events: z.array(z.string()), error: z.string(), since: z.iso.datetime() })
  .meta({ id: 'Stuck', description: 'The commit that a consumer cannot apply, and keeps retrying' });
export type Stuck = z.infer<typeof stuckSchema>;

export const sourceProgressSchema = z.object({
  source: z.enum(LOGS),
  position: z.int().describe('The last position applied'),
  stuck: stuckSchema.nullable(),
});
export type SourceProgress = z.infer<typeof sourceProgressSchema>;

const serviceHealthSchema = z
  .object({
    service: z.enum(SERVICES),
    healthy: z.boolean(),
    problems: z.array(z.string()),
    head: z.int().nullable().describe('The last position of its own log, if it has one and answers'),
    sources: z.array(
      sourceProgressSchema.extend({
        lag: z.int().nullable().describe('Commits still to apply; null if the source does not answer'),
      }),
    ),
  })
  .meta({ id: 'ServiceHealth' });

export const loggedEventSchema = z
  .object({
    log: z.enum(LOGS),
    position: z.int(),
    at: z.iso.datetime(),
    type: z.string(),
    data: z
      .record(z.string(), z.unknown())
      .describe('In its latest version, without seeds, profiles and loadouts'),
    actor: z.string().describe("player/<id>, a key's role with any /<id>, anonymous or system"),
    cause: z
      .string()
      .describe(
        'The call or timer that made the commit, or <log>/<position> of the commit that it reacts to',
      ),
    requestId: z.string().describe("The request's X-Request-Id, the same down to its last reaction"),
  })
  .meta({ id: 'LoggedEvent' });
export type LoggedEvent = z.infer<typeof loggedEventSchema>;

const logHeadSchema = z.object({
  log: z.enum(LOGS),
  owner: z.enum(BACKENDS),
  head: z.int().nullable().describe('Null if its owner does not answer'),
});

const failedGameSchema = z
  .object({
    game: z.string(),
    job: z.string().describe('What the game was asked to do'),
    reason: z.string(),
    at: z.iso.datetime(),
  })
  .meta({ id: 'FailedGame', description: "A game's latest failure since the process that saw it started" });
export type FailedGame = z.infer<typeof failedGameSchema>;

export const statusSchema = z
  .object({
    healthy: z.boolean(),
    services: z.array(serviceHealthSchema),
    logs: z.array(logHeadSchema),
    failedGames: z.array(failedGameSchema),
  })
  .meta({ id: 'Status' });
export type Status = z.infer<typeof statusSchema>;

export const seasonIdSchema = z
  .string()
  .regex(
    /^[a-zA-Z0-9][\w.-]{0,63}$/,
    'A season id is up to 64 letters, digits, dots, hyphens or underscores',
  );
