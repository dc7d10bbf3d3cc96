import type { Action, ActionRefusal, Game, GameDefinition, LogEntry } from './game.js';
/** Checks a game's definition and fills in its defaults. */
export declare function defineGame<Profile extends object = object, Loadout = null, Entry extends LogEntry = LogEntry>(definition: GameDefinition<Profile, Loadout, Entry>): Game<Profile, Loadout, Entry>;
/** Tells what `defineGame` returned from a module's other exports, even if another copy of the kit made it. */
export declare function isGame(value: unknown): value is Game;
/** Gives `run` the type of its `input` schema. */
export declare function defineAction<Profile, Input>(action: Action<Profile, Input>): Action<Profile, Input>;
export declare function refuseAction(code: string, detail: string): ActionRefusal;
