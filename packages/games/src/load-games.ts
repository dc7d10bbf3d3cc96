import { fileURLToPath } from 'node:url';
import type { Game } from '@duelog/game-kit';
import { Games, install } from '@duelog/game-kit/installed';
import { classic } from './classic/classic.js';
import { createHostedGames } from './hosted-games.js';
import { jediVsSith } from './jedi-vs-sith/jedi-vs-sith.js';
import { type OpenGame, readGames, withBotApart } from './read-games.js';
import { BUILT_IN_CATALOGUE } from './stefamon/built-in-catalogue.js';
import { readCatalogue } from './stefamon/read-catalogue.js';
import { createStefamon } from './stefamon/stefamon.js';

const HOSTED_GAMES_MODULE = fileURLToPath(new URL('../dist/hosted-games.js', import.meta.url));

export interface GameSettings {
  DUELOG_GAMES: string[];
  DUELOG_GAMES_ENABLED?: string[];
  DUELOG_STEFAMON_CATALOGUE?: string;
  DUELOG_GAME_MS: number;
  DUELOG_GAME_MEGABYTES: number;
}

/** A setting that must stop start-up. Its message names the variable and says what to mend. */
export class GameSettingError extends Error {
  override readonly name = 'GameSettingError';

  constructor(variable: keyof GameSettings, message: string, options?: ErrorOptions) {
    super(`${variable}: ${message}`, options);
  }
}

const blame = (variable: keyof GameSettings) => (cause: Error) => {
  throw new GameSettingError(variable, cause.message, { cause });
};

/**
 * The built-in games and the operator's own. Paths are relative to the working folder. `warn` is told of each
 * field that the kit does not know, in hidden games too.
 */
export async function loadGames(settings: GameSettings, warn?: (message: string) => void): Promise<Games> {
  const catalogue = settings.DUELOG_STEFAMON_CATALOGUE
    ? await readCatalogue(settings.DUELOG_STEFAMON_CATALOGUE).catch(blame('DUELOG_STEFAMON_CATALOGUE'))
    : BUILT_IN_CATALOGUE;
  const builtIn: Game[] = [classic, createStefamon(catalogue), jediVsSith];
  const games: OpenGame[] = builtIn.map(install);
  const limits = { timeMs: settings.DUELOG_GAME_MS, megabytes: settings.DUELOG_GAME_MEGABYTES };
  const sources = new Map(games.map(({ id }) => [id, 'Duelog itself']));

  for (const file of settings.DUELOG_GAMES) {
    for (const game of await readGames(file, limits).catch(blame('DUELOG_GAMES'))) {
      const source = sources.get(game.id);
      if (source) {
        throw new GameSettingError(
          'DUELOG_GAMES',
          `${file}: the id "${game.id}" is taken by a game in ${source}. Choose another.`,
        );
      }
      for (const fault of game.unknownFields) {
        warn?.(`${file}: in the game "${game.id}", ${fault}. It is ignored.`);
      }
      sources.set(game.id, file);
      games.push(game);
    }
  }

  // These ids were free in release 0.1.0, so an operator's game that has one keeps it.
  const hosted = createHostedGames(catalogue).filter(({ id }) => !sources.has(id));
  games.splice(
    builtIn.length,
    0,
    ...hosted.map((game) => withBotApart(install(game), HOSTED_GAMES_MODULE, limits)),
  );
  for (const { id } of hosted) sources.set(id, 'Duelog itself');

  const orphan = games.find(
    ({ profileGame }) =>
      profileGame !== undefined && !games.some(({ id, profile }) => id === profileGame && profile),
  );
  if (orphan) {
    throw new GameSettingError(
      'DUELOG_GAMES',
      `${sources.get(orphan.id)}: "${orphan.id}" takes its profile from "${orphan.profileGame}", but no game of that id has one.`,
    );
  }

  const enabledIds = settings.DUELOG_GAMES_ENABLED?.length ? settings.DUELOG_GAMES_ENABLED : undefined;
  const unknownId = enabledIds?.find((id) => !sources.has(id));
  if (unknownId !== undefined) {
    const installed = [...sources.keys()].join(', ');
    throw new GameSettingError(
      'DUELOG_GAMES_ENABLED',
      `there is no game "${unknownId}". The games are ${installed}.`,
    );
  }
  const isOffered = (id: string) => enabledIds?.includes(id) ?? true;
  const stranded = games.find(({ id, profileGame }) => isOffered(id) && !isOffered(profileGame ?? id));
  if (stranded) {
    throw new GameSettingError(
      'DUELOG_GAMES_ENABLED',
      `${stranded.id} is played with a profile from ${stranded.profileGame}. List that game too.`,
    );
  }
  return new Games(games, enabledIds, () => games.forEach((game) => game.close?.()));
}
