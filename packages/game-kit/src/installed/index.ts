// What Duelog's own services use of a game. Studios get only the kit's main entry.
export { factsOf, type GameFacts } from './facts.js';
export { GameFailure, Games, install, type InstalledGame, orFailure, type RunJob } from './games.js';
export { doJob, type JobInput, type JobName, type JobOutput } from './jobs.js';
export type { Equipped } from './profile.jobs.js';
export { poolsSchema } from '../pools.js';
export { MAX_TURNS, type Position, viewIn } from '../turns/position.js';
