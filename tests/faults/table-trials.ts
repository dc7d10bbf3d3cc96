// npm run test:tables: real games, a crash under fifty tables, and moves at their deadlines, all on Kafka.
import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';
import { connect, times } from '../support/api.js';
import { fixture } from '../support/fixture-games.js';
import { movesAtDeadlines, playRealGame, realGames } from '../support/table-trials.js';
import { seat } from '../support/tables.js';
import { Caller, Tally } from '../support/workload/caller.js';
import { seeded } from '../support/workload/seeded.js';
import { killEverything } from './process.faults.js';
import { requireCleanAudit, startRig } from './rig.js';

const GAMES_AT_ONCE = 8;
const CRASHED_TABLES = 50;
const MOVES_AT_EACH = 20;
/** Longer than a first move may take. */
const OUTAGE_MS = 35_000;

const rig = await startRig('single', { DUELOG_GAMES: fixture('vault-game.js') });
const api = connect(rig.duelog);
// The servers are detached, so they would outlive an interruption.
const interrupt = () => void rig.stop().then(() => process.exit(130));
process.once('SIGINT', interrupt).once('SIGTERM', interrupt);

async function playRealGames() {
  const games = realGames();
  const seen = { games: 0, moves: 0, mates: 0, drawsByRule: 0, resignation: 0, agreement: 0 };
  await times(GAMES_AT_ONCE, async () => {
    const players = await api.players(2);
    for (let game; (game = games.shift()); seen.games++) {
      const { endReason, result } = await playRealGame(api, players, game);
      seen.moves += game.moves.length;
      seen[endReason !== 'rules' ? endReason : result === 0 ? 'drawsByRule' : 'mates']++;
    }
  });
  assert.deepEqual([seen.games, seen.moves, seen.mates, seen.drawsByRule], [100, 6_193, 30, 1]);
  return seen;
}

async function crashUnderTables() {
  const games = realGames().filter(({ moves }) => moves.length > MOVES_AT_EACH);
  const tally = new Tally();
  const caller = new Caller(rig.duelog.urls, seeded('tables', 'caller'), tally, new AbortController().signal);
  const players = await api.players(2 * CRASHED_TABLES);
  const tables = await times(CRASHED_TABLES, (index) =>
    seat(api, 'live-chess', players.slice(2 * index, 2 * index + 2), '10+0'),
  );

  const playing = times(CRASHED_TABLES, async (index) => {
    const { path, players: sides } = tables[index];
    const moves = games[index].moves.slice(0, MOVES_AT_EACH);
    for (const [turn, move] of moves.entries())
      await caller.command(sides[turn % 2].accessToken, `POST ${path}/moves`, { turn, move });
    const { endReason } = await caller.command(sides[0].accessToken, `POST ${path}/resignation`);
    const { items } = await caller.read(undefined, `${path}/moves`);
    const { verified } = await caller.read(undefined, `${path}/verification`);
    assert.deepEqual([endReason, items.map(({ move }) => move), verified], ['resignation', moves, true]);
    return Math.max(...items.slice(2).map(({ clockMs }, turn) => items[turn].clockMs - clockMs));
  });
  await Promise.race([
    playing,
    caller.until(
      'a third of the moves',
      async () => tally.acknowledged >= (CRASHED_TABLES * MOVES_AT_EACH) / 3,
    ),
  ]);
  const restart = await killEverything.strike({ rig });
  const movesBefore = tally.acknowledged;
  await delay(OUTAGE_MS);
  await restart();

  const costliestMoveMs = Math.max(...(await playing));
  assert(costliestMoveMs < OUTAGE_MS / 2, `A move was charged ${costliestMoveMs} ms, so the outage counted.`);
  return { tables: CRASHED_TABLES, movesBefore, retried: tally.retried, costliestMoveMs };
}

try {
  console.log('Real games, each verified and ranked:', await playRealGames());
  console.log('Every process killed, and no move or time lost:', await crashUnderTables());
  const outcomes = await movesAtDeadlines(api, { tables: 2, rounds: 50 });
  console.log('Moves at their deadlines, each with one outcome:', outcomes);
  assert(
    outcomes.counted > 0 && outcomes.late > 0,
    'The moves did not fall on both sides of their deadlines.',
  );
  await requireCleanAudit(rig);
  console.log('The audit passed.');
} finally {
  await rig.stop();
}
