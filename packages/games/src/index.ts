export { type GameSettings, loadGames } from './load-games.js';
