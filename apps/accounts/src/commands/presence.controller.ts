import { accountsCalls, type InputOf, isRefusal, type Login } from '@duelog/contracts';
import { EventStore, type Origin } from '@duelog/event-store';
import { Answers } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { comeBack, loginEnded, requireLogin } from '../domain/logins.js';
import { Activity } from '../storage/activity.js';
import { Streams } from '../storage/streams.js';
import { Players } from './players.js';

/** Checks a player's login on each request, and counts the request as a sign of life. */
@Controller()
export class PresenceController {
  constructor(
    private readonly store: EventStore,
    private readonly players: Players,
    private readonly activity: Activity,
    private readonly streams: Streams,
  ) {}

  @Answers(accountsCalls.authenticate)
  async authenticate({ present, ...login }: InputOf<typeof accountsCalls.authenticate>, origin: Origin) {
    const checked = await this.check(login, present ? 'request' : null, origin);
    return isRefusal(checked)
      ? checked
      : { presencePosition: checked, asOf: { accounts: this.store.log.head.position } };
  }

  @Answers(accountsCalls.keepPresent)
  async keepPresent({ logins }: InputOf<typeof accountsCalls.keepPresent>, origin: Origin) {
    const answers = await Promise.all(logins.map((login) => this.check(login, 'stream', origin)));
    return logins.filter((_, index) => isRefusal(answers[index])).map(({ loginId }) => loginId);
  }

  @Answers(accountsCalls.reportStreams)
  async reportStreams({ gatewayId, changes }: InputOf<typeof accountsCalls.reportStreams>) {
    return { known: await this.streams.report(gatewayId, changes) };
  }

  /**
   * Gives the position of the player's presence. A stream's sign of life may arrive just after it has closed, and
   * must not pass for a request made since.
   */
  private async check({ playerId, loginId }: Login, sign: 'request' | 'stream' | null, origin: Origin) {
    const player = await this.players.loadAsOf(playerId, 'head');
    const login = requireLogin(player, loginId);
    if (isRefusal(login)) return login;
    if (sign === 'request') await this.activity.noteRequest(playerId);
    if (sign === 'stream') await this.activity.noteSignOfLife(playerId);
    if (player.presence.online || !sign) return player.presence.position;

    // The request's Idempotency-Key belongs to the command that follows, not to this commit.
    const own = { ...origin, actor: `player/${playerId}`, request: undefined };
    const outcome = await this.players.change(playerId, own, (current) => comeBack(current, loginId));
    if (isRefusal(outcome)) return outcome.refused === 'not_found' ? loginEnded('deleted') : outcome;
    return outcome.position;
  }
}
