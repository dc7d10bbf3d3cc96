import type { Recorded, TournamentsEvent } from '@duelog/contracts';
import { EventStore, reactionTo } from '@duelog/event-store';
import { Reaction, Runtime } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { matchKey, Tournaments } from '../commands/tournaments.js';
import { gameBegan, gameCorrected, gameEnded, gameMissed } from '../domain/games.js';

const byMatch = ({ data }: Recorded<'MatchOpened' | 'MatchEnded'>) => (data.tournament ? [data.matchId] : []);

/** Keeps each board in step with its matches. Battles has the last word on a result. */
@Controller()
export class GamesReaction {
  constructor(
    private readonly store: EventStore<TournamentsEvent>,
    private readonly tournaments: Tournaments,
    private readonly runtime: Runtime,
  ) {}

  @Reaction('matchmaking', ['PairingMissed'], () => [])
  async missed(event: Recorded<'PairingMissed'>) {
    const { tournament: game, absent } = event.data;
    const sides = absent.map(({ side }) => side);
    await this.tournaments.change(game.id, reactionTo(event), (tournament) =>
      gameMissed(tournament, game, sides),
    );
  }

  @Reaction('battles', ['MatchOpened'], byMatch)
  async began(event: Recorded<'MatchOpened'>) {
    const { tournament: game, matchId } = event.data;
    if (game)
      await this.tournaments.change(game.id, reactionTo(event), (state) => gameBegan(state, game, matchId));
  }

  /** A recorded match came from here, and says nothing new. */
  @Reaction('battles', ['MatchEnded'], byMatch)
  async ended(event: Recorded<'MatchEnded'>) {
    const { tournament: game, recorded } = event.data;
    if (!game || recorded) return;
    const waitMs = this.runtime.settings.DUELOG_TOURNAMENT_DISPUTE_SECONDS * 1_000;
    await this.tournaments.change(game.id, reactionTo(event), (tournament, nowMs) => {
      const decideBy = new Date(nowMs + waitMs).toISOString();
      return gameEnded(tournament, game, event.data, { battlesPosition: event.position, decideBy });
    });
  }

  @Reaction('battles', ['MatchesCorrected'], ({ data }) => data.matchIds)
  async corrected(event: Recorded<'MatchesCorrected'>) {
    const { matchIds, result } = event.data;
    const holders = await this.store.log.holdersOf(matchIds.map(matchKey));
    const games = holders.flatMap((holder, index) => {
      const naming = holder?.events.find(({ data }) => 'leg' in data && data.matchId === matchIds[index]);
      return naming && 'leg' in naming.data ? naming.data : [];
    });
    const correction = { result, battlesPosition: event.position };
    await Promise.all(
      games.map((game) =>
        this.tournaments.change(game.tournamentId, reactionTo(event), (state) =>
          gameCorrected(state, game, correction),
        ),
      ),
    );
  }
}
