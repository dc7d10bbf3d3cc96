import { setImmediate as nextTurn } from 'node:timers/promises';
import { battlesCalls, chains, type Commit, type Event } from '@duelog/contracts';
import { Injectable } from '@nestjs/common';
import { ChainFollower } from '../backends/chain-follower.js';
import { Services } from '../backends/services.js';
import { Matches } from '../matches/matches.js';
import { playerIdsOf } from '../matches/present-match.js';
import { LogTails } from './log-tails.js';
import { Subscribers } from './subscribers.js';

export const COMMITS_PER_READ = 100;

/** Tells players when their matches start, change and end. */
@Injectable()
export class MatchPushes {
  constructor(
    private readonly tails: LogTails,
    private readonly subscribers: Subscribers,
    private readonly follower: ChainFollower,
    private readonly services: Services,
    private readonly matches: Matches,
  ) {
    tails.listen('battles', (commits) => this.pushAll(commits));
  }

  private async pushAll(commits: Commit[]): Promise<void> {
    if (this.subscribers.isEmpty) return;
    let wanted = commits
      .filter(({ events }) => events.some((event) => this.mayConcernSubscriber(event)))
      .map(({ position }) => position);
    await this.tails.insist(async () => {
      for (let [first] = wanted; first !== undefined; [first] = wanted) {
        const end = first + COMMITS_PER_READ;
        const readTo = await this.pushRange(first, wanted.findLast((position) => position < end) ?? first);
        wanted = wanted.filter((position) => position > readTo);
      }
    });
  }

  /** A report, an annotation or a correction names its match and not the players, so it has to be read. */
  private mayConcernSubscriber({ type, data }: Event): boolean {
    return 'sides' in data ? this.subscribers.includeAny(playerIdsOf(data)) : type !== 'SeasonDefined';
  }

  /** Everything that can fail comes before the first push, so a second try repeats none. */
  private async pushRange(first: number, last: number): Promise<number> {
    await this.follower.require(chains.matchEnd, last);
    const read = await this.services.ask(battlesCalls.changes, { after: first - 1, limit: last - first + 1 });
    const changes = read.changes.filter(({ match }) => this.subscribers.includeAny(playerIdsOf(match)));
    const names = await this.matches.namesIn(changes.map(({ match }) => match));
    for (const { position, type, match } of changes) {
      for (const subscriber of playerIdsOf(match).flatMap((playerId) => this.subscribers.of(playerId)))
        subscriber.push(
          { source: 'battles', position },
          type,
          this.matches.present(match, names, subscriber),
        );
      // Sockets are written between turns. Without one, a burst would look like a slow reader.
      await nextTurn();
    }
    return read.readTo;
  }
}
