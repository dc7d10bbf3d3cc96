import {
  type InputOf,
  isRefusal,
  matchmakingCalls,
  type MatchmakingEvent,
  refuse,
  unknownGame,
} from '@duelog/contracts';
import { Views } from '@duelog/event-log';
import { confirming, done, EventStore, type Origin, timer } from '@duelog/event-store';
import { Games } from '@duelog/game-kit/installed';
import { Answers, Chores, Runtime } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import { challengeClosed, openChallenges, sendChallenge } from '../domain/challenges.js';
import { closeChallenge, seatStream } from '../domain/seat.js';
import { challengesView } from '../views/challenges.view.js';
import { clockAt } from './clock-at.js';
import { Starter } from './starter.js';

const LAPSE_SWEEP_MS = 1_000;
const LAPSES_PER_SWEEP = 1_000;

@Controller()
export class ChallengesController {
  constructor(
    private readonly store: EventStore<MatchmakingEvent>,
    private readonly views: Views,
    private readonly games: Games,
    private readonly starter: Starter,
    private readonly runtime: Runtime,
    chores: Chores,
  ) {
    chores.every('challenges', LAPSE_SWEEP_MS, (nowMs) => this.lapseOverdue(nowMs));
  }

  @Answers(matchmakingCalls.sendChallenge)
  async send(
    { playerId, opponentId, game: gameId }: InputOf<typeof matchmakingCalls.sendChallenge>,
    origin: Origin,
  ) {
    const game = this.games.find(gameId);
    if (!game) return unknownGame();
    const outcome = await this.store.execute(origin, async (context) => {
      const { nowMs } = context;
      const load = (id: string) => this.starter.entrant(context, id, game);
      const [challenger, opponent] = await Promise.all([load(playerId), load(opponentId)]);
      const expiresAt = new Date(
        nowMs + this.runtime.settings.DUELOG_CHALLENGE_SECONDS * 1_000,
      ).toISOString();
      return confirming(
        'ChallengeSent',
        sendChallenge(
          challenger,
          opponent,
          game,
          { challengeId: uuid(), expiresAt },
          clockAt(nowMs, this.runtime.settings),
        ),
      );
    });
    if (isRefusal(outcome)) return outcome;

    const { state: seat } = await this.store.load(seatStream, playerId, outcome.position);
    const sent = seat.challenges.findLast((each) => each.opponentId === opponentId && each.game === gameId);
    if (!sent) return challengeClosed();
    const { challengeId: id, ...challenge } = sent;
    return { id, ...challenge, status: 'open' as const };
  }

  @Answers(matchmakingCalls.acceptChallenge)
  async accept({ playerId, challengeId }: InputOf<typeof matchmakingCalls.acceptChallenge>, origin: Origin) {
    const challenge = await this.find(challengeId, playerId);
    if (isRefusal(challenge)) return challenge;
    if (playerId !== challenge.opponentId)
      return refuse('forbidden', 'Only the challenged player can accept.');
    const game = this.games.find(challenge.game);
    if (!game) return unknownGame();

    return this.starter.start(origin, async (context) => {
      const load = (id: string) => this.starter.entrantForMatch(context, id, game);
      const sides = await Promise.all([load(challenge.challengerId), load(playerId)]);
      const { seat } = sides[0];
      if (!openChallenges(seat, context.nowMs).some((sent) => sent.challengeId === challengeId))
        return challengeClosed();
      return this.starter.decide(context, { game, startedBy: 'challenge', sides, challengeId });
    });
  }

  @Answers(matchmakingCalls.closeChallenge)
  async close({ playerId, challengeId }: InputOf<typeof matchmakingCalls.closeChallenge>, origin: Origin) {
    const challenge = await this.find(challengeId, playerId);
    if (isRefusal(challenge)) return challenge;
    const status = playerId === challenge.challengerId ? 'withdrawn' : 'declined';
    const outcome = await this.store.execute(origin, async ({ load }) => {
      const events = closeChallenge(await load(seatStream, challenge.challengerId), challengeId, status);
      return events.length > 0 ? events : challengeClosed();
    });
    return done(outcome);
  }

  private async find(challengeId: string, playerId: string) {
    const challenge = await this.views.model(challengesView).findById(challengeId).lean();
    const isParty = challenge?.challengerId === playerId || challenge?.opponentId === playerId;
    return challenge && isParty ? challenge : refuse('not_found', 'You have no challenge with this id.');
  }

  private async lapseOverdue(nowMs: number): Promise<void> {
    const overdue = await this.views
      .model(challengesView)
      .find({ status: 'open', expiresAt: { $lte: new Date(nowMs).toISOString() } })
      .limit(LAPSES_PER_SWEEP)
      .lean();
    await Promise.all(
      overdue.map(({ _id, challengerId }) =>
        this.store.execute(timer('challenges'), async ({ load }) =>
          closeChallenge(await load(seatStream, challengerId), _id, 'expired'),
        ),
      ),
    );
  }
}
