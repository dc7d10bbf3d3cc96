import { type Amendment, amendmentCalls, type EventData, type InputOf } from '@duelog/contracts';
import { Views } from '@duelog/event-log';
import { Answers } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { correctedIn, type Mark, restoreMatches, voidMatches } from '../domain/corrections.js';
import type { Match } from '../domain/match.js';
import { MergedPlayers } from '../queries/merged-players.js';
import { matchesView } from '../views/matches.view.js';
import { LongCorrections, planOf } from './long-corrections.js';

/** A merge rewrites no match: each is read through the aliases. Only the two players' mutual matches are corrected. */
@Controller()
export class MergesController {
  constructor(
    private readonly views: Views,
    private readonly merged: MergedPlayers,
    private readonly long: LongCorrections,
  ) {}

  @Answers(amendmentCalls.planMerge)
  async plan({ fromId, intoId, undo }: InputOf<typeof amendmentCalls.planMerge>) {
    const { rows, matchIds, decide, closing } = await this.correctionFor(undo, {
      mergeId: '',
      fromId,
      intoId,
      decidedAt: 0,
    });
    const corrections = decide(await this.long.load(matchIds), {});
    const plan = planOf(
      [...corrections, closing],
      rows.map(({ _id }) => _id),
    );
    return { matches: rows.length, mutual: correctedIn(corrections).length, ...plan };
  }

  private async correctionFor(undo: boolean, merge: EventData<'PlayersMerged'>) {
    const { mergeId, fromId, intoId } = merge;
    const apart = (await this.merged.around([fromId, intoId])).without(fromId);
    const others = apart.groupOf(intoId);
    const rows = await this.views
      .collection(matchesView)
      .find({ playerIds: { $in: apart.groupOf(fromId) } }, { projection: { playerIds: 1 } })
      .toArray();
    const closing: Amendment = { type: undo ? 'MergeUndone' : 'PlayersMerged', data: merge };
    return {
      rows,
      matchIds: rows.flatMap(({ _id, playerIds }) =>
        playerIds.some((id) => others.includes(id)) ? _id : [],
      ),
      reason: undo ? 'The merge of its players was undone' : 'Its players were merged into one',
      mark: { mergeId },
      // Of three names, two may have met in a match that the merge of the third voided.
      decide: (matches: Match[], mark: Mark) =>
        undo
          ? restoreMatches(matches, (verdict) => 'mergeId' in verdict, apart, mark)
          : voidMatches(matches, mark),
      closing,
    };
  }
}
