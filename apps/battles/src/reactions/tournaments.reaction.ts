import { type BattlesEvent, type Recorded } from '@duelog/contracts';
import { EventStore, reactionTo } from '@duelog/event-store';
import { Reaction } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { OpenMatches } from '../commands/open-matches.js';
import { matchStream } from '../domain/match.js';
import { applyEntered, recordGame } from '../domain/tournament-games.js';

const REASON = "Entered by the tournament's organiser";

@Controller()
export class TournamentsReaction {
  constructor(
    private readonly store: EventStore<BattlesEvent>,
    private readonly matches: OpenMatches,
  ) {}

  /** The key keeps a second delivery from undoing a later correction. A tournament's games are rated in its order. */
  @Reaction('tournaments', ['ResultEntered'], ({ data }) => [data.tournamentId])
  async enter(event: Recorded<'ResultEntered'>) {
    const { data, position, at } = event;
    const origin = reactionTo(event, `entered/${position}/${data.matchId}`);
    if (!(await this.store.load(matchStream, data.matchId)).state)
      return void (await this.store.execute(origin, () => recordGame(data, at)));
    await this.matches.change(data.matchId, origin, (match, now) => ({
      events: applyEntered(match, data, now),
      attachment: { reason: REASON },
    }));
  }
}
