import type { Fighters, Game, LogEntry, Scene } from '../game.js';
import { drawRewards, playBattle, rulesOf } from '../play.js';
import { createRandom } from '../random.js';
import { copyOf, MAX_LOG_BYTES, storable } from '../storable.js';
import type { Result } from '../terms.js';

interface Contest {
  rulesVersion: number;
  fighters: Fighters<unknown>;
  seed: string;
  seedAlgorithm?: string;
}

/** The log comes as JSON, which is how it is hashed and stored. */
export function resolve(game: Game, { rulesVersion, fighters, seed, seedAlgorithm }: Contest) {
  const { log, ...battle } = playBattle(
    game,
    rulesVersion,
    copyOf(fighters),
    createRandom(seed, seedAlgorithm),
  );
  const logJson = JSON.stringify(log);
  if (Buffer.byteLength(logJson) > MAX_LOG_BYTES)
    throw new Error(`The log is over ${MAX_LOG_BYTES} bytes of JSON.`);
  return { ...battle, logJson };
}

export function rewards(
  game: Game,
  { rulesVersion, fighters, seed, seedAlgorithm, result }: Contest & { result: Result },
) {
  return drawRewards(
    rulesOf(game, rulesVersion) ?? {},
    copyOf(fighters),
    result,
    createRandom(seed, seedAlgorithm),
  );
}

export function botLoadout(game: Game, { seed }: { seed: string }): unknown {
  return storable(game.bot?.(createRandom(seed)), "The bot's loadout");
}

/** Gives null for an entry that the game no longer knows. */
export function describe(game: Game, { log, scene }: { log: LogEntry[]; scene: Scene<unknown> }) {
  return log.map((entry) => {
    try {
      const sentence = game.describe?.(entry, scene);
      return typeof sentence === 'string' ? sentence : null;
    } catch {
      return null;
    }
  });
}
