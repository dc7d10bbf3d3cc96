import { setImmediate as nextTurn } from 'node:timers/promises';
import { battlesCalls, type Event, type Recorded } from '@duelog/contracts';
import { Injectable } from '@nestjs/common';
import { Matches, playerIdsOf } from '../matches/matches.js';
import { Services } from '../services/services.js';
import { LogTails } from './log-tails.js';
import { Subscribers } from './subscribers.js';

export const COMMITS_PER_READ = 100;

const MATCH_EVENTS = [
  'MatchOpened',
  'ResultReported',
  'MatchAnnotated',
  'MatchEnded',
  'MatchesCorrected',
  'MatchEdited',
] as const;

/** Tells players when their matches start, change and end. */
@Injectable()
export class MatchPushes {
  constructor(
    private readonly tails: LogTails,
    private readonly subscribers: Subscribers,
    private readonly services: Services,
    private readonly matches: Matches,
  ) {
    tails.listen('battles', MATCH_EVENTS, (events) => this.pushAll(events));
  }

  private async pushAll(events: Recorded[]): Promise<void> {
    if (this.subscribers.isEmpty) return;
    let wanted = events.filter((event) => this.mayConcernSubscriber(event)).map(({ position }) => position);
    await this.tails.retryForever(async () => {
      for (let [first] = wanted; first !== undefined; [first] = wanted) {
        const end = first + COMMITS_PER_READ;
        const readTo = await this.pushRange(first, wanted.findLast((position) => position < end) ?? first);
        wanted = wanted.filter((position) => position > readTo);
      }
    });
  }

  /** A report, an annotation or a correction names its match and not the players, so it has to be read. */
  private mayConcernSubscriber({ data }: Event): boolean {
    return !('sides' in data) || this.subscribers.includeAny(playerIdsOf(data));
  }

  /** Everything that can fail comes before the first push, so a second try repeats none. */
  private async pushRange(first: number, last: number): Promise<number> {
    await this.services.effects.require(MATCH_EVENTS, { battles: last });
    const read = await this.services.ask(battlesCalls.changes, { after: first - 1, limit: last - first + 1 });
    const changes = read.changes.filter(({ match }) => this.subscribers.includeAny(playerIdsOf(match)));
    const names = await this.matches.namesIn(changes.map(({ match }) => match));
    for (const { position, type, match } of changes) {
      for (const subscriber of playerIdsOf(match).flatMap((playerId) => this.subscribers.of(playerId)))
        subscriber.push(
          { source: 'battles', position },
          type,
          await this.matches.present(match, names, subscriber),
        );
      // Sockets are written between turns. Without one, a burst would look like a slow reader.
      await nextTurn();
    }
    return read.readTo;
  }
}
