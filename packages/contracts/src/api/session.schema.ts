import { z } from 'zod';
import { boundedText, MAX_REFERENCE_LENGTH } from './fields.schema.js';
import { playerSchema, playerSoFarSchema } from './player.schema.js';

const MAX_PROVIDER_LENGTH = 32;
const PROVIDER_ADVICE = `Give up to ${MAX_PROVIDER_LENGTH} small letters and digits, with . _ - between them`;

export const sessionSchema = z
  .object({
    accessToken: z.string(),
    refreshToken: z.string(),
    expiresIn: z.int().describe("The access token's life, in seconds"),
    player: playerSchema,
  })
  .meta({ id: 'Session' });

export const sessionSoFarSchema = sessionSchema.extend({ player: playerSoFarSchema });

export const providerNameSchema = boundedText(MAX_PROVIDER_LENGTH, PROVIDER_ADVICE).regex(
  /^[a-z0-9][a-z0-9._-]*$/,
  PROVIDER_ADVICE,
);

export const subjectSchema = boundedText(MAX_REFERENCE_LENGTH)
  .min(1)
  .refine((subject) => !/^\s+$/.test(subject), 'A subject cannot be blank')
  .describe("The provider's own lasting id of the person, as a string");

export const identitySchema = z
  .object({ provider: z.string(), subject: z.string(), linkedAt: z.iso.datetime() })
  .meta({ id: 'Identity' });
export type Identity = z.infer<typeof identitySchema>;

export const guestModeSchema = z.enum(['casual', 'ranked', 'off']);

export const signInOptionsSchema = z
  .object({
    guests: guestModeSchema,
    registration: z.enum(['open', 'closed']),
    providers: z
      .array(z.object({ name: z.string(), label: z.string() }))
      .describe('The OpenID Connect providers'),
  })
  .meta({ id: 'SignInOptions' });
