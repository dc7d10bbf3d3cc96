import { z } from 'zod';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** Turns zod schemas into JSON Schema, and collects those with an id so that each is described once. */
export class Components {
  readonly schemas: Record<string, JsonSchema> = {};

  describe(schema: z.ZodType): JsonSchema {
    // Inside a wrapper, a schema with an id becomes a reference. The input side leaves answers open to new fields.
    const wrapper = z.toJSONSchema(z.object({ schema }), { io: 'input', override: tidy });
    const text = JSON.stringify(wrapper).replaceAll('"#/$defs/', '"#/components/schemas/');
    const { $defs, properties } = JSON.parse(text) as { $defs?: object; properties: { schema: JsonSchema } };
    Object.assign(this.schemas, $defs);
    return properties.schema;
  }
}

function tidy({ jsonSchema }: { jsonSchema: JsonSchema }): void {
  delete jsonSchema.id;
  if (jsonSchema.format) delete jsonSchema.pattern;
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
}
