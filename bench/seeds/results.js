import { timer } from '@duelog/event-store';
import { createRandom } from '@duelog/game-kit';
import { v7 as uuid } from 'uuid';
import { games } from '../rig/players.js';
import { matchStream, recordResult, streamKey } from '../rig/product.js';
import { appendCommits } from './bulk.js';

const classic = games.find('classic');

/** The events of one decided classic match, as a referee records it. */
export function resultBetween(playerIds, matchId = uuid()) {
  return recordResult({ playerIds, result: 1 }, classic, matchId, Date.now());
}

/** Appends matches between players drawn at random to the log of battles. Gives the log's new head. */
export function seedResults(battles, players, count) {
  const random = createRandom('5eed');
  const draw = () => random.pick(players).playerId;
  return appendCommits('battles', battles, count, () => {
    const playerIds = [draw(), draw()];
    while (playerIds[0] === playerIds[1]) playerIds[1] = draw();
    const matchId = uuid();
    const events = resultBetween(playerIds, matchId);
    return {
      ...timer('seed'),
      at: events[0].data.endedAt,
      events,
      keys: [streamKey(matchStream.name, matchId, 1)],
    };
  });
}
