import { type BattlesEvent, type MovesEvent, type Recorded, type Side } from '@duelog/contracts';
import { EventStore, reactionTo } from '@duelog/event-store';
import { InjectStore, Reaction } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { OpenMatches } from '../commands/open-matches.js';
import { aborted, ended } from '../domain/match.js';
import { deadlineOf } from '../domain/tables/clocks.js';
import { tableStream } from '../domain/tables/table.js';

@Controller()
export class TablesReaction {
  constructor(
    @InjectStore('moves') private readonly store: EventStore<MovesEvent>,
    private readonly matches: OpenMatches,
  ) {}

  /** The table has decided. This only tells the other services, with the rewards drawn. */
  @Reaction('moves', ['TableEnded'], () => [])
  async endMatch(event: Recorded<'TableEnded'>) {
    const { matchId, result, endReason, abortReason } = event.data;
    const { state: table } = await this.store.load(tableStream, matchId, event.position);
    const logHash = table!.movesHash;
    await this.matches.change(
      matchId,
      reactionTo(event),
      async ({ terms, ending }): Promise<BattlesEvent[]> => {
        if (ending) return [];
        const atMs = Date.parse(event.at);
        const absence = terms.tournament &&
          abortReason === 'no_first_move' && { absent: await this.lateSides(event) };
        return [
          result === null
            ? aborted(terms, abortReason!, atMs, { logHash, ...absence })
            : ended(terms, result, atMs, { logHash, endReason: endReason! }),
        ];
      },
    );
  }

  private async lateSides({ data, position }: Recorded<'TableEnded'>): Promise<Side[]> {
    const { state: table } = await this.store.load(tableStream, data.matchId, position - 1);
    return deadlineOf(table!)?.sides ?? [];
  }
}
