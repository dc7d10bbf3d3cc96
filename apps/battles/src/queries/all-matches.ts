import { Consumer, Views } from '@duelog/event-log';
import { EventStore } from '@duelog/event-store';
import { Injectable } from '@nestjs/common';
import { matchesView } from '../views/matches.view.js';

/** A consumer that is further behind has had its commands answered with 202. */
const CATCH_UP_MS = 1_000;

/** A simulated battle does not wait for its row in the list of matches. So whoever needs those rows waits instead. */
@Injectable()
export class AllMatches {
  constructor(
    private readonly store: EventStore,
    private readonly consumer: Consumer,
    private readonly views: Views,
  ) {}

  async collection() {
    await this.consumer.progress.reached('battles', await this.store.log.refreshHead(), CATCH_UP_MS);
    await this.consumer.flush();
    return this.views.collection(matchesView);
  }
}
