import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { openEnum } from './open-enums.js';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** Turns zod schemas into JSON Schema, and collects those with an id so that each is described once. */
export class Components {
  readonly schemas: Record<string, JsonSchema> = {};

  /** What a caller sends. Its enums are closed. */
  request(schema: z.ZodType): JsonSchema {
    return this.describe(schema, tidy);
  }

  /** What a caller is answered or pushed. Its enums of strings are open. */
  answer(schema: z.ZodType): JsonSchema {
    return this.describe(schema, (jsonSchema) => {
      tidy(jsonSchema);
      openEnum(jsonSchema);
    });
  }

  private describe(schema: z.ZodType, amend: (jsonSchema: JsonSchema) => void): JsonSchema {
    // Inside a wrapper, a schema with an id becomes a reference. The input side leaves answers open to new fields.
    const wrapper = z.toJSONSchema(z.object({ schema }), {
      io: 'input',
      override: ({ jsonSchema }) => amend(jsonSchema),
    });
    const text = JSON.stringify(wrapper).replaceAll('"#/$defs/', '"#/components/schemas/');
    const { $defs = {}, properties } = JSON.parse(text) as {
      $defs?: Record<string, JsonSchema>;
      properties: { schema: JsonSchema };
    };
    for (const [id, described] of Object.entries($defs)) {
      if (!isDeepStrictEqual((this.schemas[id] ??= described), described)) {
        throw new Error(`Two schemas have the id ${id}, or it holds an enum and is both request and answer.`);
      }
    }
    return properties.schema;
  }
}

function tidy(jsonSchema: JsonSchema): void {
  delete jsonSchema.id;
  // zod calls a list of whole numbers a `number`, of which some generators make an enum of strings.
  if (jsonSchema.type === 'number' && (jsonSchema.enum ?? [jsonSchema.const]).every(Number.isInteger))
    jsonSchema.type = 'integer';
  if (jsonSchema.prefixItems) untuple(jsonSchema, jsonSchema.prefixItems);
  if (jsonSchema.format) delete jsonSchema.pattern;
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
}

/** Few generators know tuples, and openapi-python-client cannot parse one. The bounds still give the length. */
function untuple(jsonSchema: JsonSchema, [first, ...others]: NonNullable<JsonSchema['prefixItems']>): void {
  if (!others.every((other) => isDeepStrictEqual(other, first)))
    throw new Error('The items of a tuple in the API must be alike. Use an object.');
  jsonSchema.items = first;
  delete jsonSchema.prefixItems;
}
