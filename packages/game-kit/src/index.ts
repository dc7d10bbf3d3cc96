export { z } from 'zod';
export { type CheckOptions, checkGame, type Finding } from './check-game.js';
export { defineAction, defineGame, isGame, refuseAction } from './define-game.js';
export type * from './game.js';
export { GameRegistry } from './game-registry.js';
export { type Battle, drawRewards, MAX_LOG_ENTRIES, playBattle, rulesOf } from './play.js';
export { createRandom, type Random, SEED_ALGORITHM } from './random.js';
export { MAX_GAME_VALUE_BYTES, MAX_LOG_BYTES, storable } from './storable.js';
export { unknownFieldsOf } from './unknown-fields.js';
