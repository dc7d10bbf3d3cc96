import { timer } from '@duelog/event-store';
import { Chores, Rest } from '@duelog/service-kit';
import { Injectable } from '@nestjs/common';
import { Players } from '../commands/players.js';
import { timeOut } from '../domain/logins.js';
import { Directory } from '../queries/directory.js';
import { Activity, type Sighting } from '../storage/activity.js';

const MAX_SWEEP_INTERVAL_MS = 1_000;

/** Takes a player offline after a period with no sign of life. */
@Injectable()
export class PresenceChore {
  constructor(
    private readonly players: Players,
    private readonly activity: Activity,
    private readonly directory: Directory,
    chores: Chores,
  ) {
    const intervalMs = Math.min(activity.precisionMs, MAX_SWEEP_INTERVAL_MS);
    chores.every('presence', intervalMs, (nowMs) => this.timeOutTheSilent(nowMs));
  }

  private async timeOutTheSilent(nowMs: number): Promise<Rest | void> {
    const silenceMs = this.activity.periodMs + this.activity.precisionMs;
    const dueAtMs = ((await this.activity.oldestMs()) ?? nowMs) + silenceMs;
    if (dueAtMs > nowMs) return new Rest(dueAtMs);

    const silentSinceMs = nowMs - silenceMs;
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
