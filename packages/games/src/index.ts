export { GameSettingError, type GameSettings, loadGames } from './load-games.js';
export { readGames } from './read-games.js';

// For the gateway's friendly routes.
export { actions as characterActions, itemSchema } from './jedi-vs-sith/actions.js';
export { ATTRIBUTES as CHARACTER_ATTRIBUTES, FORCE_SIDES } from './jedi-vs-sith/duelist.js';
export { ATTRIBUTES as CREATURE_ATTRIBUTES } from './stefamon/creature.js';
