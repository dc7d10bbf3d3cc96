import { messageOf } from '@duelog/async';
import { battlesCalls, type BattlesEvent, type InputOf, isRefusal, kindOf, refuse } from '@duelog/contracts';
import { EventStore } from '@duelog/event-store';
import { Games } from '@duelog/game-kit/installed';
import { Answers } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { differencesOnReplay } from '../domain/battle.js';
import { type Match, matchStream } from '../domain/match.js';
import { differencesOnReplayOfTable } from '../tables/table-replay.js';
import { TableRecords } from '../tables/table-records.js';
import { MatchRecords, noSuchMatch } from './match-records.js';

/** Runs a match again. It reads from MongoDB, whatever this process remembers, so that it sees what was tampered with. */
@Controller()
export class VerificationController {
  constructor(
    private readonly store: EventStore<BattlesEvent>,
    private readonly records: MatchRecords,
    private readonly tables: TableRecords,
    private readonly games: Games,
  ) {}

  @Answers(battlesCalls.verify)
  async verify({ matchId }: InputOf<typeof battlesCalls.verify>) {
    const { state: match } = await this.store.load(matchStream, matchId);
    if (!match) return noSuchMatch();
    const { game, rulesVersion, seed } = match.terms;
    const logHash = match.ending?.logHash;
    if (!kindOf(match.terms).hasReplay || !logHash || !seed)
      return refuse(
        'nothing_to_verify',
        'Duelog has played no match to its end here, so there is none to re-run.',
      );
    const replay = await this.prepareReplay(match);
    const differences = await replay().catch((error) => [`The re-run failed: ${messageOf(error)}`]);
    return { verified: differences.length === 0, matchId, game, rulesVersion, seed, logHash, differences };
  }

  /** All reading comes first, since an outage is no difference. */
  private async prepareReplay(match: Match): Promise<() => Promise<string[]>> {
    const { terms, attachedAt } = match;
    const game = this.games.findInstalled(terms.game);
    const stored = await this.records.attachmentAt(attachedAt.start, { stored: true });
    if (!game || !kindOf(terms).hasTable) return () => differencesOnReplay(match, stored, game);
    const found = await this.tables.find(terms.matchId);
    const { loadouts } = stored;
    if (isRefusal(found) || !loadouts)
      return () => Promise.resolve(['The stored table is missing or unreadable.']);
    const [last, moves] = await Promise.all([
      this.tables.positionOf(found.state, { stored: true }),
      this.tables.movesOf(found),
    ]);
    return () => differencesOnReplayOfTable(match, loadouts, { table: found.state, last, moves }, game);
  }
}
