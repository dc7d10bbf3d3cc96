import { fileURLToPath } from 'node:url';
import { createRandom, playBattle } from '@duelog/game-kit';
import { loadGames } from '@duelog/games';

const WARM_UP_BATTLES = 2_000;
const TARGET_MS = 1;

/** Times StefaMon battles of six against six, from the seed to the checked log and rewards. */
export async function measureBattle({ battles = 20_000 } = {}) {
  const stefamon = (await loadGames({ DUELOG_GAMES: [] })).find('stefamon');
  const draft = createRandom('be9c4');

  function timeBattle(_, index) {
    const fighters = [1, 2].map(() => ({ loadout: stefamon.bot(draft), bot: false }));
    const startMs = performance.now();
    playBattle(stefamon, stefamon.rulesVersion, fighters, createRandom(index.toString(16)));
    return performance.now() - startMs;
  }

  Array.from({ length: WARM_UP_BATTLES }, timeBattle);
  const timesMs = Array.from({ length: battles }, timeBattle).sort((a, b) => a - b);
  const percentile = (share) => timesMs[Math.floor(battles * share)];
  return { battles, medianMs: percentile(0.5), p99Ms: percentile(0.99), targetMs: TARGET_MS };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { battles, medianMs, p99Ms } = await measureBattle();
  console.log(
    `${battles} battles of 6 against 6: median ${medianMs.toFixed(3)} ms, ` +
      `99th percentile ${p99Ms.toFixed(3)} ms (target: median under ${TARGET_MS} ms)`,
  );
  if (medianMs >= TARGET_MS) process.exitCode = 1;
}
