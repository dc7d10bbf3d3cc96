import type { z } from 'zod';

type JsonSchema = z.core.JSONSchema.JSONSchema;

const MARK = 'x-open-enum';

/**
 * Rewrites an enum of strings as "one of these, or any other string". Readers and generators still see the
 * known values, and a validator accepts those that a later release adds.
 */
export function openEnum(schema: JsonSchema): void {
  if (schema.type !== 'string' || !schema.enum) return;
  schema.anyOf = [
    { type: 'string', enum: schema.enum },
    { type: 'string', description: 'A value that a later release adds' },
  ];
  schema[MARK] = true;
  delete schema.enum;
  delete schema.type;
}

/** A copy of a document in which each open enum allows its known values only. `amend` may add to each. */
export function withKnownValuesOnly<Document>(
  document: Document,
  amend: (schema: JsonSchema) => JsonSchema = (schema) => schema,
): Document {
  return JSON.parse(JSON.stringify(document), (_key, value: JsonSchema | null) => {
    if (!value?.[MARK]) return value;
    const { [MARK]: _mark, anyOf, ...rest } = value;
    return amend({ ...anyOf?.[0], ...rest });
  }) as Document;
}
