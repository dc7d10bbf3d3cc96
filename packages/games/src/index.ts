export { GameSettingError, type GameSettings, loadGames } from './load-games.js';
export { readGames } from './read-games.js';
