import {
  findEvent,
  type InputOf,
  isRefusal,
  matchmakingCalls,
  type MatchmakingEvent,
  openChallengeRecord,
  refuse,
  unknownGame,
} from '@duelog/contracts';
import { Views } from '@duelog/event-log';
import { confirming, type DecisionContext, done, EventStore, type Origin, timer } from '@duelog/event-store';
import { Games, type InstalledGame } from '@duelog/game-kit/installed';
import { Answers, Chores, Rest, Runtime } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import {
  challengeClosed,
  findChallenge,
  openChallenges,
  sendChallenge,
  sidesOf,
} from '../domain/challenges.js';
import { closeChallenge, seatStream, type SentChallenge } from '../domain/seat.js';
import type { Entrant } from '../domain/start-match.js';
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
    {
      playerId,
      opponentId,
      game: gameId,
      pool: poolId,
      rematch,
    }: InputOf<typeof matchmakingCalls.sendChallenge>,
    origin: Origin,
  ) {
    const game = this.games.find(gameId);
    if (!game) return unknownGame();
    const pool = poolId ?? game.pools[0]?.id;
    const terms = { game: gameId, pool, rematch };
    const outcome = await this.starter.executeWhenFree(origin, async (context) => {
      const { nowMs } = context;
      const { settings } = this.runtime;
      const load = (id: string) => this.starter.entrant(context, id, game);
      const [challenger, opponent] = await Promise.all([load(playerId), load(opponentId)]);
      const theirs =
        rematch && findChallenge(openChallenges(opponent.seat, nowMs), { ...terms, opponentId: playerId });
      if (theirs) return this.startFrom(context, game, theirs, opponent, challenger);
      const expiresAt = new Date(nowMs + settings.DUELOG_CHALLENGE_SECONDS * 1_000).toISOString();
      const challenge = { challengeId: uuid(), expiresAt, pool, rematch };
      return confirming(
        'ChallengeSent',
        sendChallenge(challenger, opponent, game, challenge, clockAt(nowMs, settings)),
      );
    });
    if (isRefusal(outcome)) return outcome;

    const matchId = findEvent(outcome.events, 'MatchStarted')?.matchId;
    const [from, to, position] = matchId
      ? [opponentId, playerId, outcome.position - 1]
      : [playerId, opponentId, outcome.position];
    const { state: seat } = await this.store.load(seatStream, from, position);
    const sent = findChallenge(seat.challenges, { ...terms, opponentId: to });
    if (!sent) return challengeClosed();
    const record = openChallengeRecord(sent, sent.createdAt);
    return matchId ? { ...record, status: 'accepted' as const, matchId } : record;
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
      const [challenger, opponent] = await Promise.all([load(challenge.challengerId), load(playerId)]);
      const sent = openChallenges(challenger.seat, context.nowMs).find(
        (each) => each.challengeId === challengeId,
      );
      return sent ? this.startFrom(context, game, sent, challenger, opponent) : challengeClosed();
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

  private startFrom(
    context: DecisionContext<MatchmakingEvent>,
    game: InstalledGame,
    sent: SentChallenge,
    challenger: Entrant,
    opponent: Entrant,
  ) {
    const { challengeId, pool } = sent;
    return this.starter.decide(context, {
      game,
      pool,
      startedBy: 'challenge',
      sides: sidesOf(sent, challenger, opponent),
      challengeId,
    });
  }

  private async find(challengeId: string, playerId: string) {
    const challenge = await this.views.model(challengesView).findById(challengeId).lean();
    const isParty = challenge?.challengerId === playerId || challenge?.opponentId === playerId;
    return challenge && isParty ? challenge : refuse('not_found', 'You have no challenge with this id.');
  }

  private async lapseOverdue(nowMs: number): Promise<Rest | void> {
    const challenges = this.views.model(challengesView);
    const next = await challenges.findOne({ status: 'open' }).sort({ expiresAt: 1 }).lean();
    const dueAtMs = next ? Date.parse(next.expiresAt) : Infinity;
    if (dueAtMs > nowMs) return new Rest(dueAtMs);

    const overdue = await challenges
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
