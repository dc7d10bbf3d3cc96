import { checkGame } from '../check-game.js';
import type { Game } from '../game.js';
import * as turnJobs from '../turns/turn.jobs.js';
import * as battleJobs from './battle.jobs.js';
import * as profileJobs from './profile.jobs.js';

/**
 * Every way in which a game's code is run. A job takes and gives plain JSON, so that it can run in another
 * process, and throws if the game breaks the kit's contract.
 */
const JOBS = { ...battleJobs, ...profileJobs, ...turnJobs, check: checkGame };

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[1];
export type JobOutput<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export function doJob<Name extends JobName>(game: Game, name: Name, input: JobInput<Name>): JobOutput<Name> {
  return (JOBS[name] as (game: Game, input: unknown) => unknown)(game, input) as JobOutput<Name>;
}
