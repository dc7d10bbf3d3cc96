import { STARTING_SCORE } from '@duelog/contracts';
import { Checkpoints, ViewBatch, Views } from '@duelog/event-log';
import { v7 as uuid } from 'uuid';
import {
  ALL_TIME_OVERALL,
  freshStanding,
  nameFields,
  playersView,
  writeHistograms,
  writeStandings,
} from '../rig/product.js';
import { inBatches } from './bulk.js';

const MATCHES_EACH = 100;

/** The collections that a service's queries read now. */
export async function servingViews(connection) {
  const { generation } = await new Checkpoints(connection).read();
  const views = new Views(connection, []);
  await views.open(generation);
  return views;
}

/**
 * Fills the overall board and the directory of names, with the views' own writers. Each player has won or
 * lost a hundred matches by the toss of a coin, so that scores bunch and tie as they do in play.
 */
export async function seedBoard({ ranking, accounts }, count) {
  const createdAt = new Date().toISOString();
  await inBatches(count, (numbers) => {
    const changes = numbers.map(() => ({ before: undefined, after: playedStanding() }));
    const batch = new ViewBatch(ranking, ranking.generation);
    writeStandings(changes, batch);
    writeHistograms(changes, batch);
    const names = numbers.map((number, index) => {
      const nickname = `seeded ${number}`;
      const _id = changes[index].after.playerId;
      return { _id, ...nameFields(nickname), createdAt, online: false, banned: false };
    });
    return Promise.all([
      accounts.collection(playersView).insertMany(names),
      ...[...batch.writes].map(([name, writes]) => ranking.connection.collection(name).bulkWrite(writes)),
    ]);
  });
}

function playedStanding() {
  let wins = 0;
  for (let match = 0; match < MATCHES_EACH; match++) wins += Number(Math.random() < 0.5);
  const losses = MATCHES_EACH - wins;
  return {
    ...freshStanding(uuid(), ALL_TIME_OVERALL, 'listed'),
    score: STARTING_SCORE + wins - losses,
    wins,
    losses,
  };
}
