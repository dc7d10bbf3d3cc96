import { type EventData, gameKey, type Recorded } from '@duelog/contracts';
import { defineView, type ViewBatch } from '@duelog/event-log';
import { Projects, View } from '@duelog/service-kit';

/** The tournaments' games that wait for a player. */
export const delaysView = defineView<{ _id: string } & EventData<'PairingDelayed'>>('delays', [{ until: 1 }]);

const EVENTS = ['PairingDelayed', 'PairingResumed', 'PairingMissed'] as const;

@Projects(delaysView)
export class DelaysView {
  @View('matchmaking', EVENTS)
  project(events: Recorded<(typeof EVENTS)[number]>[], batch: ViewBatch) {
    for (const { type, data } of events) {
      const _id = gameKey(data.tournament);
      if (type === 'PairingDelayed') batch.insert(delaysView, { _id, ...data });
      else batch.delete(delaysView, _id);
    }
  }
}
