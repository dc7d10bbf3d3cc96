import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineGame, z } from '@duelog/game-kit';
import { install, type InstalledGame, poolsSchema } from '@duelog/game-kit/installed';
import { FileError } from '@duelog/table-reader';
import { PlugInProcess } from './plug-ins/plug-in-process.js';
import { PlugInRunner } from './plug-ins/plug-in-runner.js';
import type { Limits } from './plug-ins/protocol.js';
import { readJson } from './read-json.js';

const MAX_JSON_BYTES = 1024 * 1024;
/** This leads to the built file from the source, from the workspace's build and from the bundle. */
const GAME_PROCESS = new URL('../dist/game-process.js', import.meta.url);

/** A game from a module has a process to close. */
export type OpenGame = InstalledGame & { close?(): void };

const reportedGamesSchema = z
  .array(
    z.strictObject({
      id: z.string(),
      name: z.string().trim().normalize(),
      results: z.enum(['players', 'referee']).optional(),
      draws: z.boolean().optional(),
      directMatches: z.boolean().optional(),
      matchSeconds: z.number().optional(),
      pools: poolsSchema.optional(),
    }),
    'expected a list, such as [{ "id": "chess", "name": "Chess" }]',
  )
  .min(1, 'the list holds no game');

/** The games in a module, or the reported games in a JSON file. Throws a `FileError` if there are none. */
export async function readGames(file: string, limits: Limits): Promise<OpenGame[]> {
  try {
    return await (/\.json$/i.test(file) ? readReportedGames(file) : openPlugIn(file, limits));
  } catch (error) {
    if (error instanceof FileError) throw error;
    throw Object.assign(new FileError(file, String(error).replace(/^Error: /, '')), { cause: error });
  }
}

async function readReportedGames(file: string): Promise<OpenGame[]> {
  const parsed = reportedGamesSchema.safeParse(await readJson(file, MAX_JSON_BYTES));
  if (parsed.success) return parsed.data.map((definition) => install(defineGame(definition)));
  const problems = parsed.error.issues.map(({ path: [index, ...inner], message }) => {
    const field = inner.join('.');
    const place = typeof index === 'number' ? `game ${index + 1}${field ? `, "${field}"` : ''}: ` : '';
    return { message: `${place}${message}.` };
  });
  throw new FileError(file, problems);
}

/** The module is never loaded here. Each of its games gets a process, so that none waits for another's loop. */
async function openPlugIn(file: string, limits: Limits): Promise<OpenGame[]> {
  if (!existsSync(file)) throw new FileError(file, 'there is no such file.');
  const path = resolve(file);
  const start = () => new PlugInProcess(GAME_PROCESS, path, limits);
  const first = start();
  return (await first.loaded).map((facts, index) => {
    const runner = new PlugInRunner(facts, start, index === 0 ? first : undefined);
    return withBotApart({ ...facts, run: runner.run, close: () => runner.close() }, path, limits);
  });
}

/** A bot thinks in a process of its own, which starts when it is first asked. No player's move waits for it. */
export function withBotApart(game: OpenGame, module: string, limits: Limits): OpenGame {
  if (game.kind !== 'hosted') return game;
  const bot = new PlugInRunner(game, () => new PlugInProcess(GAME_PROCESS, module, limits));
  return {
    ...game,
    run: (job, input) => (job === 'botMove' ? bot : game).run(job, input),
    close() {
      bot.close();
      game.close?.();
    },
  };
}
