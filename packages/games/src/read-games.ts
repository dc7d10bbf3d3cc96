import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { defineGame, type Game, isGame, z } from '@duelog/game-kit';
import { FileError } from '@duelog/table-reader';
import { readJson } from './read-json.js';

const MAX_JSON_BYTES = 1024 * 1024;

const reportedGamesSchema = z
  .array(
    z.strictObject({
      id: z.string(),
      name: z.string().trim().normalize(),
      results: z.enum(['players', 'referee']).optional(),
      draws: z.boolean().optional(),
      matchSeconds: z.number().optional(),
    }),
    'expected a list, such as [{ "id": "chess", "name": "Chess" }]',
  )
  .min(1, 'the list holds no game');

/** The games in a module, or the reported games in a JSON file. Throws a `FileError` if there are none. */
export async function readGames(file: string): Promise<Game[]> {
  try {
    return await (/\.json$/i.test(file) ? readReportedGames(file) : importGames(file));
  } catch (error) {
    if (error instanceof FileError) throw error;
    throw Object.assign(new FileError(file, String(error).replace(/^Error: /, '')), { cause: error });
  }
}

async function readReportedGames(file: string): Promise<Game[]> {
  const parsed = reportedGamesSchema.safeParse(await readJson(file, MAX_JSON_BYTES));
  if (parsed.success) return parsed.data.map((definition) => defineGame(definition));
  const problems = parsed.error.issues.map(({ path: [index, field], message }) => {
    const place =
      typeof index === 'number' ? `game ${index + 1}${field ? `, "${String(field)}"` : ''}: ` : '';
    return { message: `${place}${message}.` };
  });
  throw new FileError(file, problems);
}

async function importGames(file: string): Promise<Game[]> {
  if (!existsSync(file)) throw new FileError(file, 'there is no such file.');
  const exported = (await import(pathToFileURL(file).href)) as Record<string, unknown>;
  // One game may be exported twice, by name and by default.
  const games = [...new Set(Object.values(exported).flat())].filter(isGame);
  if (games.length === 0) throw new FileError(file, 'it exports no game. Export what defineGame returns.');
  // A copy such as { ...game, id } has not been checked yet.
  return games.map((game) => defineGame(game));
}
