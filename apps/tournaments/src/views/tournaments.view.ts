import type { Recorded, TournamentRules, TournamentStatus } from '@duelog/contracts';
import { defineView, listIndexes, type ViewBatch } from '@duelog/event-log';
import { Projects, View } from '@duelog/service-kit';

/** Only enough to find tournaments by. A tournament itself is always read from its commits. */
export interface TournamentRow extends Pick<TournamentRules, 'game' | 'play' | 'startsAt'> {
  _id: string;
  /** Of its first commit. */
  position: number;
  status: TournamentStatus;
  /** All who have entered, and whom they were merged into. One who withdraws before the start is taken out. */
  playerIds: string[];
}

export const tournamentLists = listIndexes(['playerIds', 'game'], { status: 1, position: -1 });

export const tournamentsView = defineView<TournamentRow>('tournaments', ...tournamentLists.all, [
  { play: 1, status: 1, startsAt: 1 },
]);

const STATUS_AFTER = {
  TournamentStarted: 'running',
  TournamentFinished: 'finished',
  TournamentCancelled: 'cancelled',
} as const;

const EVENTS = [
  'TournamentCreated',
  'TournamentEdited',
  'TournamentStarted',
  'TournamentFinished',
  'TournamentCancelled',
  'PlayerEntered',
  'PlayerWithdrawn',
  'EntrantMerged',
] as const;

@Projects(tournamentsView)
export class TournamentsView {
  @View('tournaments', EVENTS)
  project(events: Recorded<(typeof EVENTS)[number]>[], batch: ViewBatch) {
    for (const { type, data, position } of events) {
      const _id = data.tournamentId;
      if (type === 'TournamentCreated' || type === 'TournamentEdited') {
        const { game, play, startsAt } = data.rules;
        if (type === 'TournamentEdited') batch.set(tournamentsView, _id, { game, play, startsAt });
        else
          batch.insert(tournamentsView, {
            _id,
            position,
            status: 'open',
            game,
            play,
            startsAt,
            playerIds: [],
          });
      } else if (type === 'PlayerEntered' || type === 'EntrantMerged') {
        const update = { $addToSet: { playerIds: type === 'PlayerEntered' ? data.playerId : data.intoId } };
        batch.write(tournamentsView, { updateOne: { filter: { _id }, update } });
      } else if (type === 'PlayerWithdrawn') {
        const update = { $pull: { playerIds: data.playerId } };
        batch.write(tournamentsView, { updateOne: { filter: { _id, status: 'open' }, update } });
      } else {
        batch.set(tournamentsView, _id, { status: STATUS_AFTER[type] });
      }
    }
  }
}
