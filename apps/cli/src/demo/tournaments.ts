import type { Duelog, Game } from '@duelog/client';
import { kindOf } from '@duelog/contracts';
import { madeUpResult } from './chance.js';
import type { SparringPlayer } from './sparring-players.js';

/** A Swiss that has finished, and a cup that is half way. */
const EVENTS = [
  { terms: { name: 'Sparring Swiss', format: 'swiss', rounds: 4 }, roundsPlayed: 4 },
  { terms: { name: 'Sparring Cup', format: 'knockout', thirdPlace: true }, roundsPlayed: 2 },
] as const;

/** Holds tournaments over the board, if a game takes results and the service is deployed. Gives their names and ids. */
export async function holdTournaments(operator: Duelog, games: Game[], players: SparringPlayer[]) {
  const game = games.find((each) => kindOf(each).takesReports);
  const { services } = await operator.getStatus();
  if (!game || !services.some(({ service }) => service === 'tournaments')) return [];
  const byId = new Map<string | undefined, SparringPlayer>(players.map((player) => [player.id, player]));

  const holding = EVENTS.map(async ({ terms, roundsPlayed }) => {
    const { id, name } = await operator.createTournament({ ...terms, game: game.id, play: 'recorded' });
    await Promise.all(players.map((player) => operator.enterTournament({ id, player: player.id })));
    // A cup's game must have a winner, or it would be replayed.
    const draws = game.draws && terms.format === 'swiss';
    for (let round = 1; round <= roundsPlayed && players.length > round; round++) {
      for (const { board, players: seats } of (await operator.pairRound({ id, round })).pairings) {
        const [first, second] = seats.map((player) => byId.get(player?.id));
        if (first && second)
          await operator.enterBoardResult({
            id,
            round,
            board,
            result: madeUpResult({ draws }, first, second),
          });
      }
    }
    if (terms.format === 'swiss') await operator.finishTournament({ id });
    return { id, name };
  });
  return Promise.all(holding);
}
