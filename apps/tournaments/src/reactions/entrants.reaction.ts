import type { Recorded, TournamentsEvent, TournamentStatus } from '@duelog/contracts';
import { Consumer, Views } from '@duelog/event-log';
import { EventStore, reactionTo } from '@duelog/event-store';
import { Reaction } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { type Decide, Tournaments } from '../commands/tournaments.js';
import { merge, unmerge, withdraw } from '../domain/entries.js';
import { tournamentsView } from '../views/tournaments.view.js';

const VIEW_WAIT_MS = 5_000;

/** Carries what happens to a player into their tournaments. */
@Controller()
export class EntrantsReaction {
  constructor(
    private readonly store: EventStore<TournamentsEvent>,
    private readonly tournaments: Tournaments,
    private readonly views: Views,
    private readonly consumer: Consumer,
  ) {}

  @Reaction('accounts', ['PlayerBanned', 'PlayerDeleted'], ({ data }) => [data.playerId])
  async bar(event: Recorded<'PlayerBanned' | 'PlayerDeleted'>) {
    const { playerId } = event.data;
    const reason = event.type === 'PlayerBanned' ? 'banned' : 'deleted';
    await this.changeEach(event, playerId, ['open', 'running'], (state) => withdraw(state, playerId, reason));
  }

  @Reaction('battles', ['PlayersMerged', 'MergeUndone'], ({ data }) => [data.fromId, data.intoId])
  async merge(event: Recorded<'PlayersMerged' | 'MergeUndone'>) {
    const { fromId, intoId } = event.data;
    const decide = event.type === 'PlayersMerged' ? merge : unmerge;
    await this.changeEach(event, fromId, ['open', 'running', 'finished', 'cancelled'], (tournament) =>
      decide(tournament, fromId, intoId),
    );
  }

  /** The key keeps a second delivery from undoing what has happened since, such as a new entry after an unban. */
  private async changeEach(event: Recorded, playerId: string, statuses: TournamentStatus[], decide: Decide) {
    if (
      !(await this.consumer.progress.reached('tournaments', await this.store.log.refreshHead(), VIEW_WAIT_MS))
    )
      throw new Error('The view of tournaments is behind its log.');
    const rows = this.views
      .collection(tournamentsView)
      .find({ playerIds: playerId, status: { $in: statuses } }, { projection: { _id: 1 } });
    for (const { _id } of await rows.toArray())
      await this.tournaments.change(
        _id,
        reactionTo(event, `${event.source}/${event.position}/${_id}`),
        decide,
      );
  }
}
