import { z } from '@duelog/game-kit';
import { type Columns, FileError, foldName, type Problem, readTable, type Row } from '@duelog/table-reader';
import { readFromDisk } from '@duelog/table-reader/disk';
import { readJson } from '../read-json.js';
import { type Creature, MAX_ATTRIBUTE, MAX_ID_LENGTH } from './creature.js';

const MAX_CATALOGUE_BYTES = 4 * 1024 * 1024;
const MAX_NAME_LENGTH = 60;

type Field = keyof Creature;

const COLUMNS: Columns<Field> = {
  id: ['id', 'código'],
  name: ['name', 'nome'],
  life: ['life', 'vida', 'hp'],
  attack: ['attack', 'ataque'],
  defense: ['defense', 'defesa', 'defence'],
  intelligence: ['intelligence', 'inteligência'],
  power: ['power', 'poder'],
  speed: ['speed', 'velocidade'],
};

// "40.0", "40,00" and "4.0E+01" are 40 in any locale, but "1.000" could be one or a thousand.
const WHOLE_NUMBER = /^(\d+([.,]00?)?|\d([.,]\d+)?e\+?\d+)$/i;

function attribute(least: number) {
  const rule = `a whole number from ${least} to ${MAX_ATTRIBUTE}, without separators`;
  return z
    .string(rule)
    .regex(WHOLE_NUMBER, rule)
    .transform((digits) => Number(digits.replace(',', '.')))
    .refine((value) => Number.isInteger(value) && value >= least && value <= MAX_ATTRIBUTE, rule);
}

const text = (pattern: string, rule: string) => z.string(rule).regex(new RegExp(`^${pattern}$`, 'u'), rule);

const creatureSchema = z.object({
  id: text(`[\\w-]{1,${MAX_ID_LENGTH}}`, `an id of 1-${MAX_ID_LENGTH} letters, digits, "-" or "_"`),
  name: text(`\\P{Cc}{1,${MAX_NAME_LENGTH}}`, `a name of 1-${MAX_NAME_LENGTH} characters on one line`),
  life: attribute(1),
  attack: attribute(0),
  defense: attribute(0),
  intelligence: attribute(0),
  power: attribute(0),
  speed: attribute(0),
});

/** Reads a catalogue from a table or from JSON. Throws a `FileError` that names every bad cell. */
export async function readCatalogue(file: string): Promise<Creature[]> {
  const isJson = /\.json$/i.test(file);
  const { rows, headers } = isJson
    ? { rows: await readJsonRows(file), headers: undefined }
    : await readTable(await readFromDisk(file, MAX_CATALOGUE_BYTES), COLUMNS);
  if (rows.length === 0) throw new FileError(file, 'it holds no StefaMon.');

  const problems: Problem[] = [];
  const report = (row: number, field: Field, message: string) =>
    problems.push(
      headers ? { row, column: headers[field], message } : { message: `item ${row}, "${field}": ${message}` },
    );

  const creatures = new Map<string, Creature>();
  for (const { number, cells } of rows) {
    const { data: creature, error } = creatureSchema.safeParse(cells);
    for (const { path, message } of error?.issues ?? []) {
      const field = path[0] as Field;
      const found = cells[field] ? JSON.stringify(cells[field].slice(0, MAX_NAME_LENGTH)) : 'nothing';
      report(number, field, `expected ${message}, but found ${found}.`);
    }
    if (!creature) continue;
    const holder = creatures.get(creature.id);
    if (holder) report(number, 'id', `${holder.name} already has the id ${holder.id}.`);
    else creatures.set(creature.id, creature);
  }
  if (problems.length > 0) throw new FileError(file, problems);
  return [...creatures.values()];
}

const itemsSchema = z.array(z.record(z.string(), z.unknown()));
const jsonSchema = z.union([itemsSchema, z.object({ items: itemsSchema }).transform(({ items }) => items)]);

async function readJsonRows(file: string): Promise<Row<Field>[]> {
  const { data: items } = jsonSchema.safeParse(await readJson(file, MAX_CATALOGUE_BYTES));
  if (!items) throw new FileError(file, 'expected a list of objects, one for each StefaMon.');

  const fields = new Map(
    Object.entries(COLUMNS).flatMap(([field, aliases]) => aliases.map((alias) => [foldName(alias), field])),
  );
  return items.map((item, index) => {
    const cells = Object.entries(item).flatMap(([key, value]) => {
      const field = fields.get(foldName(key));
      const isCell = typeof value === 'string' || typeof value === 'number';
      return field && isCell ? [[field, String(value).trim().normalize()] as const] : [];
    });
    return { number: index + 1, cells: Object.fromEntries(cells) };
  });
}
