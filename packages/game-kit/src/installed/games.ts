import { defineGame } from '../define-game.js';
import type { Game } from '../game.js';
import { Registry } from '../game-registry.js';
import { factsOf, type GameFacts } from './facts.js';
import { doJob, type JobInput, type JobName, type JobOutput } from './jobs.js';

export type RunJob = <Name extends JobName>(name: Name, input: JobInput<Name>) => Promise<JobOutput<Name>>;

/** A game as the services hold it. It has none of the game's functions, so none can run outside its limits. */
export interface InstalledGame extends GameFacts, Pick<Game, 'catalogue'> {
  /** Rejects with a `GameFailure` if the game is at fault. */
  run: RunJob;
}

/** A game threw, broke the kit's contract, or ran out of time or memory. */
export class GameFailure extends Error {
  override readonly name = 'GameFailure';

  constructor(
    readonly game: string,
    readonly job: JobName,
    readonly reason: string,
    options?: ErrorOptions,
  ) {
    super(`The game ${game} failed in ${job}: ${reason}`, options);
  }
}

/** Gives the game's failure as a value. Any other error is still thrown. */
export function orFailure<Value>(running: Promise<Value>): Promise<Value | GameFailure> {
  return running.catch((error: unknown) => {
    if (error instanceof GameFailure) return error;
    throw error;
  });
}

/** Installs a game that is trusted to end, and so runs on this thread. */
export function install(game: Game): InstalledGame {
  return {
    ...factsOf(game),
    catalogue: game.catalogue,
    run(name, input) {
      try {
        return Promise.resolve(doJob(game, name, input));
      } catch (cause) {
        return Promise.reject(new GameFailure(game.id, name, String(cause), { cause }));
      }
    },
  };
}

interface SiteGames {
  games: Pick<Game, 'id' | 'name' | 'draws' | 'results'>[];
  hiddenGames: string[];
  position: number;
}

/** The games of one process: those that it was started with, and those that the operator has defined since. */
export class Games extends Registry<InstalledGame> {
  /** Hears of every failure, whatever the caller makes of it. */
  onFailure: (failure: GameFailure) => void = () => undefined;
  /** The built-in games and those of the settings, which say whether each is `enabled`. */
  readonly configured: (GameFacts & { enabled: boolean })[];
  private site = { defined: new Map<string, InstalledGame>(), hidden: new Set<string>(), position: 0 };

  constructor(
    games: InstalledGame[],
    enabledIds?: string[],
    readonly close: () => void = () => undefined,
  ) {
    const watched = (game: InstalledGame): InstalledGame => ({
      ...game,
      run: (name, input) =>
        game.run(name, input).catch((error: unknown) => {
          if (error instanceof GameFailure) this.onFailure(error);
          throw error;
        }),
    });
    super(games.map(watched), enabledIds);
    this.configured = games.map((game) => ({ ...game, enabled: enabledIds?.includes(game.id) ?? true }));
  }

  /** Services that share a process each bring their copy, and the latest stands. A configured game keeps its id. */
  adopt({ games, hiddenGames, position }: SiteGames): void {
    if (position <= this.site.position) return;
    const defined = games
      .filter(({ id }) => !super.findInstalled(id))
      .map((game) => install(defineGame(game)));
    this.site = {
      defined: new Map(defined.map((game) => [game.id, game])),
      hidden: new Set(hiddenGames),
      position,
    };
  }

  override find(id: string): InstalledGame | undefined {
    return this.site.hidden.has(id) ? undefined : (super.find(id) ?? this.site.defined.get(id));
  }

  override findInstalled(id: string): InstalledGame | undefined {
    return super.findInstalled(id) ?? this.site.defined.get(id);
  }

  override all(): InstalledGame[] {
    return [...super.all(), ...this.site.defined.values()].filter(({ id }) => !this.site.hidden.has(id));
  }

  /** The game that holds the profiles which another is played with. Mostly that is the game itself. */
  profileGameOf(id: string): InstalledGame | undefined {
    return this.findInstalled(this.findInstalled(id)?.profileGame ?? id);
  }
}
