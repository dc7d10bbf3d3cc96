import { Consumer, Views } from '@duelog/event-log';
import { EventStore, Overloaded } from '@duelog/event-store';
import { Injectable } from '@nestjs/common';
import { matchesView } from '../views/matches.view.js';

/** Inside the deadline of the gateway's calls. */
const CATCH_UP_MS = 3_000;

/** A simulated battle does not wait for its row in the list of matches. So whoever needs those rows waits instead. */
@Injectable()
export class AllMatches {
  constructor(
    private readonly store: EventStore,
    private readonly consumer: Consumer,
    private readonly views: Views,
  ) {}

  async collection() {
    const { progress } = this.consumer;
    const head = await this.store.log.refreshHead();
    await progress.reached('battles', head, CATCH_UP_MS);
    // This can also reveal that another replica has begun a rebuild.
    await this.consumer.flush();
    if (!progress.hasApplied({ battles: head }))
      throw new Overloaded('The list of matches is behind its log.');
    return this.views.collection(matchesView);
  }
}
