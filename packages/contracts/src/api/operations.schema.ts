import { z } from 'zod';
import { BACKENDS, SOURCES } from '../services.js';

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
