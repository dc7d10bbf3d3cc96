import type { Action, ActionRefusal, Game, GameDefinition, LogEntry } from './game.js';

const GAME_ID = /^[a-z][a-z0-9-]{0,39}$/;

/** Checks a game's definition and fills in its defaults. */
export function defineGame<
  Profile extends object = object,
  Loadout = null,
  Entry extends LogEntry = LogEntry,
>(definition: GameDefinition<Profile, Loadout, Entry>): Game<Profile, Loadout, Entry> {
  const game = {
    ...definition,
    rulesVersion: definition.rulesVersion ?? 1,
    draws: definition.draws ?? !definition.resolve,
    results: definition.results ?? 'players',
  };
  const fault = faultOf(game);
  if (fault) throw new Error(`The game ${JSON.stringify(game.id)} is not valid: ${fault}.`);
  return game;
}

function faultOf(game: Game): string | undefined {
  if (typeof game.id !== 'string' || !GAME_ID.test(game.id)) {
    return 'an id is a lower-case letter and up to 39 more letters, digits or hyphens';
  }
  if (game.id === 'overall') return '"overall" names the board of all games; choose another id';
  if (typeof game.name !== 'string' || game.name.trim() === '') return 'it needs a name';
  if (!Number.isInteger(game.rulesVersion) || game.rulesVersion < 1) {
    return 'rulesVersion is a whole number from 1';
  }
  if (game.bot && !game.resolve) return 'a bot cannot report results, so the game needs resolve';
  return undefined;
}

/** Gives `run` the type of its `input` schema. */
export function defineAction<Profile, Input>(action: Action<Profile, Input>): Action<Profile, Input> {
  return action;
}

export function refuseAction(code: string, detail: string): ActionRefusal {
  return { refused: code, detail };
}
