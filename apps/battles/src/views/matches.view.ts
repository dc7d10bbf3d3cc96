import { kindOf, type MatchStatus, type MatchTerms, type Recorded } from '@duelog/contracts';
import { defineView, listIndexes, type ViewBatch } from '@duelog/event-log';
import { Projects, View } from '@duelog/service-kit';

/** Only enough to find matches by. A match itself is always read from its commits. */
export interface MatchRow {
  _id: string;
  /** Of the match's first commit. */
  position: number;
  game: string;
  status: MatchStatus;
  resolved: boolean;
  ranked: boolean;
  /** As they were recorded, whoever they have been merged into since. */
  playerIds: string[];
  endedAt: string | null;
  /** While it is playing: when its deadline must be looked at. */
  dueAt?: string;
  /** Only on a hosted match that was opened. */
  hasTable?: true;
}

export const matchLists = listIndexes(['playerIds', 'game'], { status: 1, position: -1 });

export const matchesView = defineView<MatchRow>(
  'matches',
  ...matchLists.all,
  // Only reported games are imported into, so simulated battles need not pay for this one.
  [{ game: 1, status: 1, endedAt: -1 }, { partialFilterExpression: { resolved: false } }],
  [{ dueAt: 1 }, { sparse: true }],
  [{ hasTable: 1, status: 1 }, { partialFilterExpression: { hasTable: true } }],
);

const MATCH_EVENTS = [
  'MatchOpened',
  'ResultReported',
  'MatchEnded',
  'MatchesCorrected',
  'MatchEdited',
] as const;

@Projects(matchesView)
export class MatchesView {
  @View('battles', MATCH_EVENTS)
  project(events: Recorded<(typeof MATCH_EVENTS)[number]>[], batch: ViewBatch) {
    for (const { type, data, position } of events) {
      if (type === 'MatchOpened') {
        const row = { ...constants(data, position), status: 'playing' as const, endedAt: null };
        const waiting = kindOf(data).hasTable
          ? { hasTable: true as const }
          : { dueAt: data.expiresAt ?? undefined };
        batch.insert(matchesView, { _id: data.matchId, ...row, ...waiting });
      } else if (type === 'ResultReported') {
        batch.write(matchesView, {
          updateOne: { filter: { _id: data.matchId }, update: { $min: { dueAt: data.confirmBy } } },
        });
      } else if (type === 'MatchEnded') {
        const ending = {
          status: data.result === null ? ('aborted' as const) : ('ended' as const),
          endedAt: data.endedAt,
        };
        const fixed = constants(data, position);
        const row = { _id: data.matchId, ...fixed, ...ending };
        // An insert costs less than an upsert, and these were never opened.
        if (data.recorded) {
          batch.insert(matchesView, row);
        } else if (!kindOf(data).holdsSeat) {
          batch.insertLate(matchesView, row, { source: 'battles', position });
        } else {
          const update = { $set: ending, $unset: { dueAt: true as const }, $setOnInsert: fixed };
          batch.write(matchesView, { updateOne: { filter: { _id: data.matchId }, update, upsert: true } });
        }
      } else if (type === 'MatchEdited') {
        const { playerIds, playedAt: endedAt, unrankedReason } = data;
        batch.set(matchesView, data.matchId, { playerIds, endedAt, ranked: unrankedReason === null });
      } else {
        const update = { $set: { status: data.result === null ? ('voided' as const) : ('ended' as const) } };
        batch.write(matchesView, { updateMany: { filter: { _id: { $in: data.matchIds } }, update } });
      }
    }
  }
}

function constants({ game, resolved, ranked, sides }: MatchTerms, position: number) {
  return { position, game, resolved, ranked, playerIds: sides.flatMap(({ playerId }) => playerId ?? []) };
}
