import { kindOfGame, type MatchmakingEvent } from '@duelog/contracts';
import { Views } from '@duelog/event-log';
import type { DecisionContext } from '@duelog/event-store';
import type { Game } from '@duelog/game-kit';
import { Injectable } from '@nestjs/common';
import type { Entrant } from '../domain/entrant.js';
import { type Seat, seatStream } from '../domain/seat.js';
import { kitId, kitsView, presenceView } from '../views/roster.view.js';

/** Gathers what a decider must know of a player: their seat from our log, and the rest from accounts'. */
@Injectable()
export class Entrants {
  private readonly presenceOf;
  private readonly kitOf;

  constructor(views: Views) {
    this.presenceOf = views.finder(presenceView);
    this.kitOf = views.finder(kitsView);
  }

  load(context: DecisionContext<MatchmakingEvent>, playerId: string, game: Game): Promise<Entrant> {
    return this.around(context.load(seatStream, playerId), playerId, game);
  }

  /** Like `load`, but it leaves out presence where the game does not ask for it, and so saves a query. */
  loadForMatch(context: DecisionContext<MatchmakingEvent>, playerId: string, game: Game): Promise<Entrant> {
    return this.around(context.load(seatStream, playerId), playerId, game, {
      presence: kindOfGame(game).needsPresence,
    });
  }

  async around(
    loading: Promise<Seat>,
    playerId: string,
    game: Game,
    wanted = { presence: true },
  ): Promise<Entrant> {
    const [seat, presence, kit] = await Promise.all([
      loading,
      wanted.presence ? this.presenceOf(playerId) : undefined,
      game.profile && this.kitOf(kitId(game.id, playerId)),
    ]);
    return {
      seat,
      online: presence?.online ?? false,
      accountsPosition: presence?.position ?? 0,
      kit: kit ? { profileId: kit.profileId, loadout: JSON.parse(kit.loadout), level: kit.level } : null,
    };
  }
}
