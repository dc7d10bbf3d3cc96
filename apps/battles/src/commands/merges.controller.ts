import {
  Aliases,
  type Amendment,
  amendmentCalls,
  type BattlesEvent,
  type InputOf,
  type MergeTerms,
  type Recorded,
} from '@duelog/contracts';
import { EventStore, reactionTo } from '@duelog/event-store';
import { Answers, Reaction } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { correctedIn, type Mark, restoreMatches, voidMatches } from '../domain/corrections.js';
import { type Match, verdictsOf } from '../domain/match.js';
import { AllMatches } from '../queries/all-matches.js';
import { LongCorrections, planOf } from './long-corrections.js';

/** A merge rewrites no match: each is read through the aliases. Only the two players' mutual matches are corrected. */
@Controller()
export class MergesController {
  constructor(
    private readonly store: EventStore<BattlesEvent>,
    private readonly matches: AllMatches,
    private readonly long: LongCorrections,
  ) {}

  @Answers(amendmentCalls.planMerge)
  async plan({ undo, ...terms }: InputOf<typeof amendmentCalls.planMerge>) {
    const { allIds, matchIds, decide, closing } = await this.correctionFor(undo, terms, 0);
    const matches = await this.long.load(matchIds);
    const corrections = decide(matches, {});
    // A repeated request must be told what the first was.
    const done = matches.filter((match) => {
      const last = verdictsOf(match).at(-1);
      return last?.mergeId === terms.mergeId && (last.result !== null) === undo;
    });
    const mutual = correctedIn(corrections).length + done.length;
    return { matches: allIds.length, mutual, ...planOf([...corrections, closing], allIds) };
  }

  /** One at a time, so that the aliases change in the order in which accounts decided. */
  @Reaction('accounts', ['MergeOrdered', 'MergeWithdrawn'], () => ['merges'])
  async follow(event: Recorded<'MergeOrdered' | 'MergeWithdrawn'>) {
    const { type, data, position } = event;
    const origin = reactionTo(event, `${type}/${data.mergeId}`);
    if (await this.store.recall(origin)) return;
    await this.long.commit(await this.correctionFor(type === 'MergeWithdrawn', data, position), origin);
  }

  private async correctionFor(undo: boolean, terms: MergeTerms, decidedAt: number) {
    const { mergeId, playerId: fromId, intoId, fromGroup, intoGroup } = terms;
    const matches = await this.matches.collection();
    const rows = await matches
      .find({ playerIds: { $in: fromGroup } }, { projection: { playerIds: 1 } })
      .toArray();
    const closing: Amendment = {
      type: undo ? 'MergeUndone' : 'PlayersMerged',
      data: { mergeId, fromId, intoId, decidedAt },
    };
    return {
      allIds: rows.map(({ _id }) => _id),
      matchIds: rows.flatMap(({ _id, playerIds }) =>
        playerIds.some((id) => intoGroup.includes(id)) ? _id : [],
      ),
      reason: undo ? 'The merge of its players was undone' : 'Its players were merged into one',
      mark: { mergeId },
      // Of three names, two may have met in a match that the merge of the third voided.
      decide: (matches: Match[], mark: Mark) =>
        undo
          ? restoreMatches(matches, (verdict) => verdict.mergeId !== undefined, new Aliases(), mark)
          : voidMatches(matches, mark),
      closing,
    };
  }
}
