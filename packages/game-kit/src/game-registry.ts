import type { Game } from './game.js';

/** The games that one Duelog runs. */
export class GameRegistry {
  private readonly byId = new Map<string, Game>();

  constructor(games: Iterable<Game>) {
    for (const game of games) {
      if (this.byId.has(game.id)) throw new Error(`Two games have the id "${game.id}". Rename one.`);
      this.byId.set(game.id, game);
    }
  }

  find(id: string): Game | undefined {
    return this.byId.get(id);
  }

  all(): Game[] {
    return [...this.byId.values()];
  }
}
