import {
  type InputOf,
  isRefusal,
  matchmakingCalls,
  type MatchmakingEvent,
  unknownGame,
} from '@duelog/contracts';
import { EventStore, type Origin } from '@duelog/event-store';
import { Games, type InstalledGame } from '@duelog/game-kit/installed';
import { Answers } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { seatStream } from '../domain/seat.js';
import { busyness, directMatchesOff, unfitness } from '../domain/start-match.js';
import { OpponentDraw } from './opponent-draw.js';
import { Starter } from './starter.js';

/** A drawn opponent can be taken by somebody else a moment later. */
const MAX_DRAWS = 5;

@Controller()
export class StartMatchController {
  constructor(
    private readonly store: EventStore<MatchmakingEvent>,
    private readonly games: Games,
    private readonly starter: Starter,
    private readonly opponents: OpponentDraw,
  ) {}

  @Answers(matchmakingCalls.startMatch)
  startMatch(
    { playerId, game: gameId, pool, opponent, asOf }: InputOf<typeof matchmakingCalls.startMatch>,
    origin: Origin,
  ) {
    const game = this.games.find(gameId);
    if (!game) return unknownGame();
    if (opponent.kind === 'random')
      return directMatchesOff(game) ?? this.startAgainstAnyone(playerId, game, pool, origin);
    return this.starter.start(origin, async (context) => {
      const [asker, other] = await Promise.all([
        this.starter.entrantForMatch(context, playerId, game, asOf),
        opponent.kind === 'bot'
          ? this.starter.drawBot(game)
          : this.starter.entrantForMatch(context, opponent.playerId, game, asOf),
      ]);
      return isRefusal(other)
        ? other
        : this.starter.decide(context, { game, pool, startedBy: 'player', sides: [asker, other] });
    });
  }

  @Answers(matchmakingCalls.refereeMatch)
  refereeMatch(
    { game: gameId, pool, playerIds }: InputOf<typeof matchmakingCalls.refereeMatch>,
    origin: Origin,
  ) {
    const game = this.games.find(gameId);
    if (!game) return unknownGame();
    return this.starter.start(origin, async (context) => {
      const load = (playerId: string) => this.starter.entrantForMatch(context, playerId, game);
      const sides = await Promise.all([load(playerIds[0]), load(playerIds[1])]);
      return this.starter.decide(context, { game, pool, startedBy: 'referee', sides });
    });
  }

  @Answers(matchmakingCalls.randomOpponent)
  async randomOpponent({ playerId, game: gameId }: InputOf<typeof matchmakingCalls.randomOpponent>) {
    const game = this.games.find(gameId);
    if (!game) return unknownGame();
    const seat = this.store.load(seatStream, playerId).then(({ state }) => state);
    const drawn = await this.opponents.draw(await this.starter.entrantAt(seat, playerId, game), game);
    return isRefusal(drawn) ? drawn : drawn.seat.playerId;
  }

  private startAgainstAnyone(
    playerId: string,
    game: InstalledGame,
    pool: string | undefined,
    origin: Origin,
  ) {
    return this.starter.start(origin, async (context) => {
      const asker = await this.starter.entrantForMatch(context, playerId, game);
      const own = unfitness(asker, game, 'You') ?? busyness(asker, 'You');
      if (own) return own;
      for (let draws = 1; ; draws++) {
        const drawn = await this.opponents.draw(asker, game);
        if (isRefusal(drawn)) return drawn;
        // The commit takes the seat's next key, so the seat must be the one that this attempt has loaded.
        const other = { ...drawn, seat: await context.load(seatStream, drawn.seat.playerId) };
        const verdict = await this.starter.decide(context, {
          game,
          pool,
          startedBy: 'player',
          sides: [asker, other],
        });
        if (!isRefusal(verdict) || draws === MAX_DRAWS) return verdict;
      }
    });
  }
}
