import { accountsCalls, type InputOf, isRefusal } from '@duelog/contracts';
import type { Origin } from '@duelog/event-store';
import { Answers } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { comeBack, loginEnded, requireLogin } from '../domain/logins.js';
import { Activity } from '../storage/activity.js';
import { Players } from './players.js';

/** Checks a player's login on each request, and counts the request as a sign of life. */
@Controller()
export class PresenceController {
  constructor(
    private readonly players: Players,
    private readonly activity: Activity,
  ) {}

  @Answers(accountsCalls.authenticate)
  async authenticate(
    { playerId, loginId, present }: InputOf<typeof accountsCalls.authenticate>,
    origin: Origin,
  ) {
    const player = await this.players.load(playerId);
    const login = requireLogin(player, loginId);
    if (isRefusal(login)) return login;
    if (present) await this.activity.noteRequest(playerId);
    if (player.presence.online || !present) return { presencePosition: player.presence.position };

    // The request's Idempotency-Key belongs to the command that follows, not to this commit.
    const own = { ...origin, actor: `player/${playerId}`, request: undefined };
    const outcome = await this.players.change(playerId, own, (current) => comeBack(current, loginId));
    if (isRefusal(outcome)) return outcome.refused === 'not_found' ? loginEnded() : outcome;
    return { presencePosition: outcome.position };
  }

  @Answers(accountsCalls.keepPresent)
  async keepPresent({ logins }: InputOf<typeof accountsCalls.keepPresent>, origin: Origin) {
    const answers = await Promise.all(
      logins.map((login) => this.authenticate({ ...login, present: true }, origin)),
    );
    return logins.filter((_, index) => isRefusal(answers[index])).map(({ loginId }) => loginId);
  }
}
