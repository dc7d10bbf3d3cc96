import { z } from 'zod';

export const logoutReasonSchema = z.enum([
  'logout',
  'password',
  'token_reused',
  'expired',
  'too_many',
  'banned',
  'deleted',
]);
export type LogoutReason = z.infer<typeof logoutReasonSchema>;

export const problemSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.string().describe('Stable: branch on this'),
    detail: z.string().describe('What went wrong and what to do about it'),
    errors: z.array(z.object({ path: z.string(), message: z.string() })).optional(),
    logoutReason: logoutReasonSchema
      .optional()
      .describe('With unauthenticated: why the login ended, if that is known'),
  })
  .meta({ id: 'Problem', description: 'An RFC 9457 problem' });
export type ProblemBody = z.infer<typeof problemSchema>;
