import { z } from 'zod';

export const keyRoleSchema = z.enum(['admin', 'referee', 'scorer']);
export type KeyRole = z.infer<typeof keyRoleSchema>;
