import {
  battlesCalls,
  type BattlesEvent,
  type Commit,
  type InputOf,
  isRefusal,
  type MatchChange,
} from '@duelog/contracts';
import { EventStore, jsonBytes } from '@duelog/event-store';
import { Answers } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { matchStream } from '../domain/match.js';
import { MatchRecords } from './match-records.js';

/** An answer ends with the commit that takes it past either bound. */
const MAX_CHANGES_PER_ANSWER = 200;
const MAX_ANSWER_BYTES = 2 * 2 ** 20;

/** The referee's feed is the log itself, with each match as its commit left it. */
@Controller()
export class FeedController {
  constructor(
    private readonly store: EventStore<BattlesEvent>,
    private readonly records: MatchRecords,
  ) {}

  @Answers(battlesCalls.changes)
  async changes({ after, limit, game }: InputOf<typeof battlesCalls.changes>) {
    const { log } = this.store;
    if (after + limit > log.head.position) await log.refreshHead();
    const commits = takeWhileRoom(
      await log.read(after, limit),
      MAX_CHANGES_PER_ANSWER,
      (commit) => idsOf(commit).length,
    );
    const read = await Promise.all(
      commits.map(async (commit) => ({ commit, changes: await this.changesIn(commit, game) })),
    );
    const answered = takeWhileRoom(read, MAX_ANSWER_BYTES, ({ changes }) => jsonBytes(changes));
    return {
      changes: answered.flatMap(({ changes }) => changes),
      readTo: answered.at(-1)?.commit.position ?? after,
    };
  }

  private async changesIn(commit: Commit<BattlesEvent>, game: string | undefined): Promise<MatchChange[]> {
    const { position, events } = commit;
    const holds = (wanted: BattlesEvent['type']) => events.some(({ type }) => type === wanted);
    const type = holds('MatchOpened')
      ? 'match.started'
      : holds('MatchEnded')
        ? 'match.ended'
        : 'match.updated';
    const matches = await Promise.all(idsOf(commit).map((matchId) => this.records.find(matchId, position)));
    return matches.flatMap((match, index) => {
      if (isRefusal(match) || (game !== undefined && match.game !== game)) return [];
      // One correction can touch hundreds of battles, whose logs it does not change.
      return {
        position,
        index,
        type,
        match: holds('MatchesCorrected') || holds('ReasonCorrected') ? { ...match, log: undefined } : match,
      };
    });
  }
}

function idsOf({ events }: Commit<BattlesEvent>): string[] {
  return [...new Set(events.flatMap((event) => matchStream.idsOf(event)))];
}

export function takeWhileRoom<Item>(items: Item[], room: number, sizeOf: (item: Item) => number): Item[] {
  const full = items.findIndex((item) => (room -= sizeOf(item)) <= 0);
  return full === -1 ? items : items.slice(0, full + 1);
}
