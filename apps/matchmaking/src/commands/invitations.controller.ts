import {
  findEvent,
  type InputOf,
  type InvitationRecord,
  isRefusal,
  matchmakingCalls,
  type MatchmakingEvent,
  type Refusal,
  unknownGame,
} from '@duelog/contracts';
import { done, EventStore, type Origin } from '@duelog/event-store';
import { Games } from '@duelog/game-kit/installed';
import { Answers, digestOf, newSecret, Runtime } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import {
  closedness,
  closeInvitation,
  invitationStream,
  invite,
  makersAbsence,
  noSuchInvitation,
  statusOf,
  withdraw,
} from '../domain/invitations.js';
import { seatStream } from '../domain/seat.js';
import { Starter } from './starter.js';

@Controller()
export class InvitationsController {
  constructor(
    private readonly store: EventStore<MatchmakingEvent>,
    private readonly games: Games,
    private readonly starter: Starter,
    private readonly runtime: Runtime,
  ) {}

  @Answers(matchmakingCalls.invite)
  async invite({ playerId, game: gameId, pool }: InputOf<typeof matchmakingCalls.invite>, origin: Origin) {
    const game = this.games.find(gameId);
    if (!game) return unknownGame();
    const code = newSecret();
    const outcome = await this.store.execute(origin, async (context) => {
      const { nowMs, load } = context;
      const expiresAt = new Date(
        nowMs + this.runtime.settings.DUELOG_INVITATION_SECONDS * 1_000,
      ).toISOString();
      const maker = await this.starter.entrant(context, playerId, game);
      const events = invite(maker, game, { invitationId: digestOf(code), pool, expiresAt }, nowMs);
      if (isRefusal(events)) return events;
      // The commit takes the next key of each one that it withdraws.
      for (const { type, data } of events)
        if (type === 'InvitationClosed') await load(invitationStream, data.invitationId);
      return { events, attachment: { code } };
    });
    if (isRefusal(outcome)) return outcome;
    // A retry gets the first try's code.
    return this.find((await this.store.log.attachmentAt(outcome.position)) as { code: string });
  }

  @Answers(matchmakingCalls.acceptInvitation)
  accept({ playerId, code }: InputOf<typeof matchmakingCalls.acceptInvitation>, origin: Origin) {
    return this.starter.start(origin, async (context) => {
      const invitation = await context.load(invitationStream, digestOf(code));
      if (!invitation) return noSuchInvitation();
      const game = this.games.find(invitation.game);
      if (!game) return unknownGame();
      const load = (id: string) => this.starter.entrant(context, id, game);
      const sides = await Promise.all([load(invitation.playerId), load(playerId)]);
      const verdict =
        closedness(invitation, context.nowMs) ??
        makersAbsence(sides[0]) ??
        (await this.starter.decide(context, { game, pool: invitation.pool, startedBy: 'invitation', sides }));
      // The maker may be busy because another taker won after the invitation was loaded.
      if (isRefusal(verdict)) return (await this.closedSince(code, context.nowMs)) ?? verdict;
      const { matchId } = findEvent(verdict, 'MatchStarted')!;
      return [...verdict, closeInvitation(invitation, { status: 'accepted', matchId })];
    });
  }

  @Answers(matchmakingCalls.withdrawInvitation)
  async withdraw({ playerId, code }: InputOf<typeof matchmakingCalls.withdrawInvitation>, origin: Origin) {
    const outcome = await this.store.execute(origin, async ({ load, nowMs }) => {
      const [invitation] = await Promise.all([
        load(invitationStream, digestOf(code)),
        load(seatStream, playerId),
      ]);
      return invitation ? withdraw(invitation, playerId, nowMs) : noSuchInvitation();
    });
    return done(outcome);
  }

  @Answers(matchmakingCalls.invitation)
  async find({ code }: InputOf<typeof matchmakingCalls.invitation>): Promise<InvitationRecord | Refusal> {
    const { state: invitation } = await this.store.load(invitationStream, digestOf(code));
    if (!invitation) return noSuchInvitation();
    const { playerId: makerId, game, pool = null, expiresAt, closing } = invitation;
    const status = statusOf(invitation, this.runtime.clock.nowMs());
    return { code, game, pool, makerId, status, matchId: closing?.matchId ?? null, expiresAt };
  }

  private async closedSince(code: string, nowMs: number): Promise<Refusal | undefined> {
    const { state } = await this.store.load(invitationStream, digestOf(code));
    return state ? closedness(state, nowMs) : undefined;
  }
}
