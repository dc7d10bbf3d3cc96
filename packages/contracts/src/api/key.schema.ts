import { z } from 'zod';
import { refSchema } from './player.schema.js';

export const keyRoleSchema = z.enum(['admin', 'referee', 'scorer']);
export type KeyRole = z.infer<typeof keyRoleSchema>;

export const namedKeySchema = z
  .object({ id: z.string(), name: z.string(), role: keyRoleSchema, createdAt: z.iso.datetime() })
  .meta({ id: 'NamedKey' });
export type NamedKey = z.infer<typeof namedKeySchema>;

export const issuedKeySchema = namedKeySchema
  .extend({ key: z.string().describe('Shown only here: Duelog keeps its hash') })
  .meta({ id: 'IssuedKey' });

export const keyRefSchema = z
  .object({ id: z.string().nullable(), name: z.string().nullable(), role: keyRoleSchema })
  .meta({ id: 'KeyRef', description: 'A key from the settings has no id or name' });

export const keyActionSchema = z
  .object({
    at: z.iso.datetime(),
    key: keyRefSchema,
    action: z.string().describe('The command, such as accounts.ban'),
    type: z.string().describe('Its first event'),
    data: z.record(z.string(), z.unknown()).describe("That event's data"),
    player: refSchema.nullable().describe('The player whom it concerned, if there is just one'),
    requestId: z.string().describe('GET /admin/events finds all its effects by this'),
  })
  .meta({ id: 'KeyAction' });
