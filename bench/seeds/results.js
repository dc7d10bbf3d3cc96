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

export const RARE_GAME = 'rare';

/**
 * Appends matches between players drawn at random to the log of battles. Gives the log's new head. One match in
 * `rareEvery` is of another game, among as small a share of the players.
 */
export function seedResults(battles, players, count, rareEvery = Infinity) {
  const random = createRandom('5eed');
  const rarePlayers = players.slice(0, Math.max(2, players.length / rareEvery));
  return appendCommits('battles', battles, count, (number) => {
    const isRare = number % rareEvery === rareEvery - 1;
    const draw = () => random.pick(isRare ? rarePlayers : players).playerId;
    const playerIds = [draw(), draw()];
    while (playerIds[0] === playerIds[1]) playerIds[1] = draw();
    const matchId = uuid();
    const events = resultBetween(playerIds, matchId);
    if (isRare) events[0].data.game = RARE_GAME;
    return {
      ...timer('seed'),
      at: events[0].data.endedAt,
      events,
      keys: [streamKey(matchStream.name, matchId, 1)],
    };
  });
}
