import type { Recorded } from '@duelog/contracts';
import { defineView, type ViewBatch } from '@duelog/event-log';
import { Projects, View } from '@duelog/service-kit';

/** Only enough to find disputed matches by. */
interface DisputeRow {
  _id: string;
  /** Of the commit that aborted the match. */
  position: number;
  playerIds: string[];
  settled: boolean;
}

/** How many disputes one player has been in. */
interface DisputantRow {
  _id: string;
  disputes: number;
}

export const disputesView = defineView<DisputeRow>(
  'disputes',
  [{ settled: 1, position: -1 }],
  [{ playerIds: 1, settled: 1, position: -1 }],
);

export const disputantsView = defineView<DisputantRow>('disputants');

@Projects(disputesView, disputantsView)
export class DisputesView {
  @View('battles', ['MatchEnded', 'MatchesCorrected'])
  project(events: Recorded<'MatchEnded' | 'MatchesCorrected'>[], batch: ViewBatch) {
    for (const { type, data, position } of events) {
      if (type === 'MatchesCorrected') {
        const filter = { _id: { $in: data.matchIds } };
        batch.write(disputesView, { updateMany: { filter, update: { $set: { settled: true } } } });
      } else if (data.abortReason === 'disputed') {
        const playerIds = data.sides.flatMap(({ playerId }) => playerId ?? []);
        batch.insert(disputesView, { _id: data.matchId, position, playerIds, settled: false });
        const update = { $inc: { disputes: 1 } };
        for (const _id of playerIds)
          batch.write(disputantsView, { updateOne: { filter: { _id }, update, upsert: true } });
      }
    }
  }
}
