import assert from 'node:assert/strict';
import { Checkpoints, Consumer, Views } from '@duelog/event-log';
import { CommitLog, COMMITS_COLLECTION, EventStore, timer } from '@duelog/event-store';
import { loadGames } from '@duelog/games';
import { settingsSchema } from '@duelog/service-kit';
import { presenceView, Queue, seatStream, Starter, ticketsView } from './product.js';
import { timeMs } from './statistics.js';

const SEEDED_AT_ONCE = 1_000;

/** Times one round of matchmaking's own queue on a new log: it reads the tickets, pairs them and starts each match. */
export async function timeRound(rig, tickets) {
  const connection = await rig.database(rig.newNamespace(), 'matchmaking');
  const store = new EventStore(await CommitLog.open('matchmaking', connection), [seatStream]);
  const views = new Views(connection, [ticketsView, presenceView]);
  await views.open(1);
  const checkpoints = new Checkpoints(connection);
  await checkpoints.open(1);
  await seedTickets(store, views, tickets);

  const settings = settingsSchema.parse({});
  // It is never started: the starter only reads the checkpoint through it.
  const consumer = new Consumer({ checkpoints, views });
  const [games, starter] = [await loadGames(settings), new Starter(store, { settings }, views, consumer)];
  let round;
  new Queue(store, views, games, starter, { every: (_name, _ms, run) => (round = run) });
  const tookMs = await timeMs(() => round(Date.now()));

  const commits = connection.collection(COMMITS_COLLECTION);
  const started = await commits.countDocuments({ 'events.type': 'MatchStarted' });
  assert.ok(started > tickets.length * 0.4 && started <= tickets.length / 2, `${started} matches started.`);
  return tookMs;
}

/** Each ticket's id serves as its player's too. */
async function seedTickets(store, views, tickets) {
  const expiresAtMs = Date.now() + 3_600_000;
  const expiresAt = new Date(expiresAtMs).toISOString();
  const open = ({ id, rating }) =>
    store.execute(timer('bench'), () => [
      {
        type: 'TicketOpened',
        data: { ticketId: id, playerId: id, game: 'classic', rating, expiresAt, accountsPosition: 1 },
      },
    ]);
  for (let from = 0; from < tickets.length; from += SEEDED_AT_ONCE) {
    await Promise.all(tickets.slice(from, from + SEEDED_AT_ONCE).map(open));
  }
  await views.collection(ticketsView).insertMany(
    tickets.map(({ id, ...ticket }) => ({
      _id: id,
      playerId: id,
      game: 'classic',
      expiresAtMs,
      ...ticket,
    })),
  );
  await views
    .collection(presenceView)
    .insertMany(tickets.map(({ id }) => ({ _id: id, online: true, position: 1, lot: 0 })));
}
