import { createHash } from 'node:crypto';
import { checkGame, createRandom } from '@duelog/game-kit';
import { doJob } from '@duelog/game-kit/installed';
import { expect, test } from '@jest/globals';
import { hostedGames } from './hosted-games.js';
import { ATTRIBUTES } from './stefamon/creature.js';

const [stefamonLive] = hostedGames;

// Stored matches must verify for ever. If a digest fails, restore the old rules under `earlierRules`,
// raise `rulesVersion` and add a digest for it. Never edit one.
const DIGESTS = { 1: '2cc055987c8fad74' };

test('StefaMon Live passes the checks for games', () => {
  const findings = checkGame(stefamonLive, { rounds: 2, timeLimitMs: 60_000 });
  expect(findings).toMatchObject(Array(5).fill({ passed: true }));
});

test.each(Array.from({ length: stefamonLive.rulesVersion }, (_, index) => index + 1))(
  'StefaMon Live plays under rules %d exactly as when released',
  (rulesVersion) => {
    const digest = createHash('sha256');
    for (const seed of ['1', '2', '3']) {
      const random = createRandom(seed);
      const creature = () => Object.fromEntries(ATTRIBUTES.map((name) => [name, random.int(1, 400)]));
      const fighters = [1, 2].map(() => ({
        loadout: { team: Array.from({ length: 4 }, creature) },
        bot: false,
      }));
      let position = doJob(stefamonLive, 'setUp', { rulesVersion, seed, fighters });
      for (let turn = 0; position.result === null; turn++) {
        const { state, legalMoves } = position;
        const moves = { 1: random.pick(legalMoves[1]), 2: random.pick(legalMoves[2]) };
        position = doJob(stefamonLive, 'replayTurn', { rulesVersion, seed, turn, state, moves });
        digest.update(JSON.stringify(position.state));
      }
    }
    expect(digest.digest('hex').slice(0, 16)).toBe(DIGESTS[rulesVersion]);
  },
);
