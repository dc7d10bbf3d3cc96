import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';

const EVENTS_WITH_RESOLVED = [
  ['matchmaking', 'MatchStarted'],
  ['battles', 'MatchOpened'],
  ['battles', 'MatchEnded'],
] as const;

/** The samples stand for data on operators' disks, which no commit can rewrite. */
export function sampleBreaks(checksums: Record<string, string>, root: string): string[] {
  return Object.entries(checksums).flatMap(([file, sha256]) => {
    const path = join(root, file);
    if (!existsSync(path)) return [`${file}: was removed`];
    return createHash('sha256').update(readFileSync(path)).digest('hex') === sha256
      ? []
      : [`${file}: was changed`];
  });
}

/** Consumers of the topics read `resolved`, whatever else comes to say the same. */
export function resolvedBreaks(schemaOf: (log: string, type: string) => z.ZodType | undefined): string[] {
  return EVENTS_WITH_RESOLVED.flatMap(([log, type]) => {
    const { properties, required } = z.toJSONSchema(schemaOf(log, type) ?? z.object({}), { io: 'input' });
    const isKept = required?.includes('resolved') && properties.resolved.type === 'boolean';
    return isKept ? [] : [`${type}.resolved: is no longer a required boolean`];
  });
}
