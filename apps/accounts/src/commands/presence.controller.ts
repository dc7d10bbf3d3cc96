import { accountsCalls, isRefusal, type Recorded } from '@duelog/contracts';
import { Reaction } from '@duelog/event-log';
import { type Origin, timer } from '@duelog/event-store';
import { Answers, Chores, type InputOf } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { comeBack, loginEnded, requireLogin, timeOut } from '../domain/logins.js';
import { Directory } from '../queries/directory.js';
import { Activity, type Sighting } from '../storage/activity.js';
import { Players } from './players.js';

const MAX_SWEEP_INTERVAL_MS = 1_000;

/** A player is online from a login or a request, until a logout or a period with no sign of life. */
@Controller()
export class PresenceController {
  constructor(
    private readonly players: Players,
    private readonly activity: Activity,
    private readonly directory: Directory,
    chores: Chores,
  ) {
    chores.every('presence', Math.min(activity.precisionMs, MAX_SWEEP_INTERVAL_MS), () =>
      this.timeOutTheSilent(),
    );
  }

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

  /** Whoever is online must have a sighting, or nothing would ever time them out. */
  @Reaction('accounts', ['PresenceChanged'], () => [])
  async noteArrival({ data }: Recorded<'PresenceChanged'>) {
    if (data.online) await this.activity.note(data.playerId);
  }

  /** Playing counts as activity, up to the match's end. */
  @Reaction('battles', ['MatchEnded'], () => [])
  async noteMatchEnd({ data }: Recorded<'MatchEnded'>) {
    if (data.resolved || data.recorded) return;
    await Promise.all(data.sides.flatMap(({ playerId }) => (playerId ? this.activity.note(playerId) : [])));
  }

  private async timeOutTheSilent(): Promise<void> {
    const silentSinceMs = Date.now() - this.activity.periodMs - this.activity.precisionMs;
    const sightings = await this.activity.olderThan(silentSinceMs);
    const areGone = await Promise.all(sightings.map((sighting) => this.timeOutOne(sighting, silentSinceMs)));
    await this.activity.forget(sightings.filter((_, index) => areGone[index]));
  }

  private async timeOutOne({ _id: playerId }: Sighting, silentSinceMs: number): Promise<boolean> {
    if ((await this.directory.byId(playerId))?.playing) {
      await this.activity.note(playerId);
      return false;
    }
    await this.players.change(playerId, timer('presence'), async (player) =>
      (await this.activity.seenAtMs(playerId)) < silentSinceMs ? timeOut(player, silentSinceMs) : [],
    );
    return !(await this.players.load(playerId)).presence.online;
  }
}
