import { kindOf, type Recorded } from '@duelog/contracts';
import { Reaction } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { Activity } from '../storage/activity.js';

/** The signs of life that are no requests. */
@Controller()
export class ActivityReaction {
  constructor(private readonly activity: Activity) {}

  /** Whoever is online must have a sighting, or nothing would ever time them out. */
  @Reaction('accounts', ['PresenceChanged'], () => [])
  async noteArrival({ data }: Recorded<'PresenceChanged'>) {
    if (data.online) await this.activity.note(data.playerId);
  }

  /** Playing counts as activity, up to the match's end. */
  @Reaction('battles', ['MatchEnded'], () => [])
  async noteMatchEnd({ data }: Recorded<'MatchEnded'>) {
    if (data.recorded || !kindOf(data).needsPresence) return;
    await Promise.all(data.sides.flatMap(({ playerId }) => (playerId ? this.activity.note(playerId) : [])));
  }
}
