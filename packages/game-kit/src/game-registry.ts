import type { Game } from './game.js';

/** The games that one Duelog has installed. Those not enabled are hidden: no new match of them starts. */
export class Registry<Held extends { id: string }> {
  private readonly installed = new Map<string, Held>();
  private readonly enabledIds: ReadonlySet<string>;

  /** Without `enabledIds`, every game is enabled. */
  constructor(games: Iterable<Held>, enabledIds?: Iterable<string>) {
    for (const game of games) {
      if (this.installed.has(game.id)) throw new Error(`Two games have the id "${game.id}". Rename one.`);
      this.installed.set(game.id, game);
    }
    this.enabledIds = new Set(enabledIds ?? this.installed.keys());
  }

  /** An enabled game. */
  find(id: string): Held | undefined {
    return this.enabledIds.has(id) ? this.installed.get(id) : undefined;
  }

  /** A game, even a hidden one: its old matches must still be read and verified, and its running ones end. */
  findInstalled(id: string): Held | undefined {
    return this.installed.get(id);
  }

  /** The enabled games. */
  all(): Held[] {
    return [...this.installed.values()].filter((game) => this.enabledIds.has(game.id));
  }
}

export class GameRegistry extends Registry<Game> {}
