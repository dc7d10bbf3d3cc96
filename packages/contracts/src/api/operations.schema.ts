import { z } from 'zod';
import { resultSchema } from '../match-terms.js';
import { BACKENDS, SERVICES, SOURCES } from '../services.js';
import { givenTimeSchema, nameSchema, playerReferenceSchema, reasonSchema } from './fields.schema.js';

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
  source: z.enum(SOURCES),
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

export const statusSchema = z
  .object({ healthy: z.boolean(), services: z.array(serviceHealthSchema) })
  .meta({ id: 'Status' });
export type Status = z.infer<typeof statusSchema>;

export const rebuildRequestSchema = z.strictObject({ service: z.enum(BACKENDS) });

export const voidRequestSchema = z
  .strictObject({
    matchId: nameSchema.optional(),
    player: playerReferenceSchema.optional(),
    since: givenTimeSchema.optional(),
    reason: reasonSchema,
    dryRun: z.boolean().optional(),
  })
  .refine(
    ({ matchId, player }) => (matchId === undefined) !== (player === undefined),
    'Give either matchId or player',
  )
  .refine(({ matchId, since }) => !(matchId && since), {
    path: ['since'],
    error: 'This goes with player, not with matchId',
  });

export const voidedSchema = z.object({
  voided: z.int(),
  rebuildId: z.string().nullable().describe('Null in a dry run'),
});

export const correctionRequestSchema = z.strictObject({ result: resultSchema, reason: reasonSchema });

export const seasonIdSchema = z
  .string()
  .regex(
    /^[a-zA-Z0-9][\w.-]{0,63}$/,
    'A season id is up to 64 letters, digits, dots, hyphens or underscores',
  );

export const seasonRequestSchema = z
  .strictObject({ from: givenTimeSchema, to: givenTimeSchema })
  .refine(({ from, to }) => from < to, { path: ['to'], error: 'A season must end after it begins' });

export const rebuildReferenceSchema = z.object({ rebuildId: z.string() });
