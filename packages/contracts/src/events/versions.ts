import type { z } from 'zod';

const revisions = new WeakMap<z.ZodType, { earlier: z.ZodType; convert: (data: never) => unknown }>();

/**
 * The next version of an event's schema, for a change that an optional field cannot make. Stored events never
 * change: `convert` runs on each read of an earlier one. Keep the ids of players and matches where they are, since
 * the audit and `GET /admin/events` search the stored form for them.
 */
export function nextVersion<Earlier extends z.ZodType, Later extends z.ZodType>(
  earlier: Earlier,
  later: Later,
  convert: (data: z.infer<Earlier>) => z.infer<Later>,
): Later {
  // A copy, since several events may share one schema.
  const schema = later.clone();
  revisions.set(schema, { earlier, convert });
  return schema;
}

export function versionOf(schema: z.ZodType): number {
  const revision = revisions.get(schema);
  return revision ? versionOf(revision.earlier) + 1 : 1;
}

/** Data of an earlier version, as the schema's own version has it. */
export function upcast(schema: z.ZodType, version: number, data: unknown): unknown {
  const revision = revisions.get(schema);
  if (!revision || version >= versionOf(schema)) return data;
  return revision.convert(upcast(revision.earlier, version, data) as never);
}
