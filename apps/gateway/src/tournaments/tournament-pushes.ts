import { MAX_ENTRANTS, type Recorded, tournamentsCalls } from '@duelog/contracts';
import { Injectable } from '@nestjs/common';
import { Directory } from '../players/directory.js';
import { Services } from '../services/services.js';
import { LogTails } from '../streams/log-tails.js';
import { Subscribers } from '../streams/subscribers.js';
import { presentPairing } from './tournaments.js';

const NEWS = ['RoundPaired', 'TournamentFinished', 'TournamentCancelled'] as const;
type News = Recorded<(typeof NEWS)[number]>;

/** Tells entrants of each round, and of the end. Their matches are pushed like any other. */
@Injectable()
export class TournamentPushes {
  constructor(
    tails: LogTails,
    private readonly subscribers: Subscribers,
    private readonly services: Services,
    private readonly directory: Directory,
  ) {
    tails.listen('tournaments', NEWS, async (events) => {
      for (const event of events) if (!subscribers.isEmpty) await tails.retryForever(() => this.push(event));
    });
  }

  /** Everything that can fail comes before the first push, so a second try repeats none. */
  private async push({ type, data, position }: News): Promise<void> {
    const { tournamentId } = data;
    await this.services.effects.require([type, 'FieldChanged'], { tournaments: position });
    const tournament = await this.services.ask(tournamentsCalls.tournament, { tournamentId });
    if (type !== 'RoundPaired') {
      const everyone = { tournamentId, limit: MAX_ENTRANTS.swiss, cards: false };
      const { items } = await this.services.ask(tournamentsCalls.standings, everyone);
      const name = type === 'TournamentFinished' ? 'tournament.finished' : 'tournament.cancelled';
      for (const subscriber of items.flatMap(({ playerId }) => this.subscribers.of(playerId)))
        subscriber.push(undefined, name, tournament);
      return;
    }

    const { round, pairings, halfPointByes } = await this.services.ask(tournamentsCalls.round, {
      tournamentId,
      round: data.round,
    });
    const wanted = pairings.filter(({ playerIds }) => this.subscribers.includeAny(playerIds));
    const names = await this.directory.names(wanted.flatMap(({ playerIds }) => playerIds));
    const notices = [
      ...wanted.map((record) => ({ playerIds: record.playerIds, pairing: presentPairing(record, names) })),
      { playerIds: halfPointByes, pairing: null },
    ];
    for (const { playerIds, pairing } of notices)
      for (const subscriber of playerIds.flatMap((playerId) => this.subscribers.of(playerId)))
        subscriber.push(undefined, 'tournament.round', { tournament, round, pairing });
  }
}
