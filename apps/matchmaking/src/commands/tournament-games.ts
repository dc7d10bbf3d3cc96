import {
  type EventData,
  gameKey,
  isRefusal,
  type MatchmakingEvent,
  type TournamentGame,
} from '@duelog/contracts';
import { type DecisionContext, EventStore, type Origin } from '@duelog/event-store';
import { Games } from '@duelog/game-kit/installed';
import { Runtime } from '@duelog/service-kit';
import { Injectable } from '@nestjs/common';
import { type Absence, absenceOf, asContestant, bothAbsent } from '../domain/tournament-games.js';
import { Starter } from './starter.js';

type Delay = EventData<'PairingDelayed'>;
type Call = Omit<Delay, 'until'>;
type Try = { started: MatchmakingEvent[] } | { absent: Absence; isFinal: boolean };

/** Held by the one commit that answers a call, whether it starts the match or not. */
const answerKey = (game: TournamentGame) => `answer/${gameKey(game)}`;

/** Answers each game that a tournament calls: with a match, or with the reason why there is none. */
@Injectable()
export class TournamentGames {
  constructor(
    private readonly store: EventStore<MatchmakingEvent>,
    private readonly games: Games,
    private readonly starter: Starter,
    private readonly runtime: Runtime,
  ) {}

  /** The grace runs from this first try, so no outage before it counts against a player. */
  async call(call: Call, origin: Origin): Promise<void> {
    const { tournament } = call;
    await this.store.execute({ ...origin, once: `call/${gameKey(tournament)}` }, async (context) => {
      const outcome = await this.attempt(call, context);
      const keys = [answerKey(tournament)];
      if ('started' in outcome) return { events: outcome.started, keys };
      if (outcome.isFinal) return { events: [missed(tournament, outcome.absent)], keys };
      const until = new Date(context.nowMs + this.runtime.settings.DUELOG_TOURNAMENT_GRACE_SECONDS * 1_000);
      return [{ type: 'PairingDelayed', data: { ...call, until: until.toISOString() } }];
    });
  }

  async retry({ until, ...call }: Delay, origin: Origin): Promise<void> {
    const { tournament } = call;
    await this.store.execute({ ...origin, once: answerKey(tournament) }, async (context) => {
      const outcome = await this.attempt(call, context);
      if ('started' in outcome) return [...outcome.started, { type: 'PairingResumed', data: { tournament } }];
      return outcome.isFinal || context.nowMs >= Date.parse(until)
        ? [missed(tournament, outcome.absent)]
        : [];
    });
  }

  /** It does nothing if the call has been answered. */
  async callOff(tournament: TournamentGame, origin: Origin): Promise<void> {
    await this.store.execute({ ...origin, once: answerKey(tournament) }, () => [missed(tournament, [])]);
  }

  private async attempt(
    { tournament, game: gameId, pool, playerIds }: Call,
    context: DecisionContext<MatchmakingEvent>,
  ): Promise<Try> {
    // A tournament that has begun plays on in a game that has been hidden since.
    const game = this.games.findInstalled(gameId);
    if (!game) return { absent: bothAbsent('not_found'), isFinal: true };
    const load = (playerId: string) =>
      this.starter.entrantForMatch(context, playerId, game).then(asContestant);
    const sides = await Promise.all([load(playerIds[0]), load(playerIds[1])]);
    const absent = absenceOf(sides, game);
    if (absent.length > 0) return { absent, isFinal: false };
    const start = { game, pool: pool ?? undefined, startedBy: 'tournament', tournament, sides } as const;
    const verdict = await this.starter.decide(context, start);
    return isRefusal(verdict) ? { absent: bothAbsent(verdict.refused), isFinal: true } : { started: verdict };
  }
}

function missed(tournament: TournamentGame, absent: Absence): MatchmakingEvent {
  return { type: 'PairingMissed', data: { tournament, absent } };
}
