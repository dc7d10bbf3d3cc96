import { amountSchema, type GameAction, nameSchema, pageQuerySchema } from '@duelog/contracts';
import { CREATURE_ATTRIBUTES } from '@duelog/games';
import { z } from 'zod';

export const STEFAMON = 'stefamon';

const attributes = Object.fromEntries(CREATURE_ATTRIBUTES.map((name) => [name, z.int()]));

export const stefamonSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    ...(attributes as Record<(typeof CREATURE_ATTRIBUTES)[number], z.ZodInt>),
    price: amountSchema,
  })
  .meta({ id: 'Stefamon' });
export type Stefamon = z.infer<typeof stefamonSchema>;

const FIELDS = stefamonSchema.keyof().options;

export const shopQuerySchema = pageQuerySchema.extend({
  sort: z
    .enum(FIELDS.flatMap((field) => [field, `-${field}` as const]))
    .optional()
    .describe('A field; a leading - descends'),
  search: nameSchema.optional().describe('Part of a name, in any case and with or without accents'),
});

const collator = new Intl.Collator('en', { numeric: true });

const withoutCaseOrAccents = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

export function purchaseOf(stefamonId: string): GameAction {
  return { game: STEFAMON, action: 'buy', input: { stefamonId } };
}

/** Creatures that tie keep the catalogue's order, so pages never overlap. */
export function browse(
  catalogue: readonly Stefamon[],
  { search = '', sort }: Pick<z.infer<typeof shopQuerySchema>, 'search' | 'sort'>,
): Stefamon[] {
  const sought = withoutCaseOrAccents(search).trim();
  const found = catalogue.filter(({ name }) => !sought || withoutCaseOrAccents(name).includes(sought));
  const field = FIELDS.find((name) => sort === name || sort === `-${name}`);
  if (!field) return found;
  const direction = sort === field ? 1 : -1;
  return found.sort((a, b) =>
    field === 'id' || field === 'name'
      ? direction * collator.compare(a[field], b[field])
      : direction * (Number(a[field]) - Number(b[field])),
  );
}
