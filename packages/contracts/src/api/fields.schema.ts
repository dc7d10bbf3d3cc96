import { z } from 'zod';

export const DEFAULT_PAGE_ITEMS = 20;
export const MAX_PAGE_ITEMS = 100;
export const MAX_MATCH_DATA_BYTES = 16 * 1_024;
/** Far longer than any id or nickname. */
export const MAX_REFERENCE_LENGTH = 256;
const MAX_NAME_LENGTH = 200;
const MAX_TIME_LENGTH = 64;
const MAX_TOKEN_LENGTH = 2_048;
const MAX_CURSOR_LENGTH = 1_000;
const MAX_REASON_LENGTH = 500;

const utf8 = new TextEncoder();

/** Text whose length is checked before anything else is done with it. Normalising can take quadratic time. */
export function boundedText(maxLength: number, error?: string) {
  return z.string().max(maxLength, { abort: true, error });
}

/** The id of a game, a match or the like. Whether it exists is for the service that owns it to say. */
export const nameSchema = z.string().min(1).max(MAX_NAME_LENGTH);

export const playerReferenceSchema = boundedText(MAX_REFERENCE_LENGTH).describe("A player's id or nickname");

export const tokenSchema = boundedText(MAX_TOKEN_LENGTH);
export const reasonSchema = z.string().trim().min(1).max(MAX_REASON_LENGTH);

const TIME_ADVICE = 'Give a time such as 2026-03-01T18:30:00Z or 2026-03-01T15:30:00-03:00, or a date alone';

/** A time as a caller may write it. It parses to the one form that is stored and compared. */
export const givenTimeSchema = z
  .union(
    [z.iso.datetime({ offset: true, error: TIME_ADVICE }), z.iso.date(TIME_ADVICE)].map((form) =>
      boundedText(MAX_TIME_LENGTH, TIME_ADVICE).check(form),
    ),
    TIME_ADVICE,
  )
  .describe('ISO 8601 with an offset, or a date alone for midnight UTC')
  .transform((text) => new Date(text).toISOString())
  .refine((time) => /^\d/.test(time), 'Give a time in the years 0000 to 9999');

export const matchDataSchema = z
  .record(z.string(), z.unknown(), 'Give a JSON object')
  .refine(
    (data) => utf8.encode(JSON.stringify(data)).length <= MAX_MATCH_DATA_BYTES,
    `This holds at most ${MAX_MATCH_DATA_BYTES} bytes of JSON`,
  )
  .describe('Any object of up to 16 KiB');

/** An optional list or map in a body. Unless it may be null, openapi-generator's Java sends an empty one for none. */
export function omittable<Schema extends z.ZodType>(schema: Schema) {
  return schema
    .nullable()
    .transform((value) => value ?? undefined)
    .optional();
}

/** `true` or `false` in a query string. */
export const flagSchema = z.preprocess(
  (text) => (text === 'true' || text === 'false' ? text === 'true' : text),
  z.boolean('Give true or false'),
);

const numberInQuery = (text: unknown) =>
  typeof text === 'string' && /^\d+$/.test(text) ? Number(text) : text;

/** From 0 on, in a query string. */
export const wholeNumberSchema = z.preprocess(numberInQuery, z.int('Give a whole number').min(0));

const LIMIT_ADVICE = `Give a whole number from 1 to ${MAX_PAGE_ITEMS}`;

const limitSchema = z.int(LIMIT_ADVICE).min(1, LIMIT_ADVICE).max(MAX_PAGE_ITEMS, LIMIT_ADVICE);

/** For a list that is given whole unless a limit is asked for. */
export const pageLimitSchema = z.preprocess(numberInQuery, limitSchema);

export const pageQuerySchema = z.object({
  limit: z.preprocess(numberInQuery, limitSchema.default(DEFAULT_PAGE_ITEMS)),
  cursor: z.string().max(MAX_CURSOR_LENGTH).optional().describe('The nextCursor of the page before'),
});

export function itemsSchema<Item extends z.ZodType>(item: Item) {
  return z.object({ items: z.array(item) });
}

export function pageSchema<Item extends z.ZodType>(item: Item) {
  return itemsSchema(item).extend({ nextCursor: z.string().nullable().describe('Null on the last page') });
}
