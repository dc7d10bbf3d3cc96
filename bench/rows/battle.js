import assert from 'node:assert/strict';
import { createRandom, playBattle } from '@duelog/game-kit';
import { stefamon } from '../rig/players.js';
import { figure, interleave, median } from '../rig/statistics.js';

export const rows = ['battle'];

/** Times StefaMon battles of six against six, from the seed to the checked log and rewards. */
export async function measure({ size: { battles, rounds } }) {
  const draft = createRandom('be9c4');
  let fought = 0;

  function timeBattle() {
    const fighters = [1, 2].map(() => ({ loadout: stefamon.bot(draft), bot: false }));
    const startMs = performance.now();
    const { log } = playBattle(
      stefamon,
      stefamon.rulesVersion,
      fighters,
      createRandom((fought++).toString(16)),
    );
    const tookMs = performance.now() - startMs;
    assert.equal(log.at(-1).type, 'victory');
    return tookMs;
  }

  const run = () => median(Array.from({ length: battles / rounds }, timeBattle));
  run();
  const { timesMs } = await interleave(rounds, { timesMs: run });
  return { battle: [figure('One battle of 6 against 6, the rules alone', 'ms', timesMs, { atMost: 1 })] };
}
