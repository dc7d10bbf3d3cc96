import type { BattlesEvent, MovesEvent, Recorded } from '@duelog/contracts';
import { EventStore, reactionTo } from '@duelog/event-store';
import { GameFailure, type InstalledGame, orFailure } from '@duelog/game-kit/installed';
import { InjectStore } from '@duelog/service-kit';
import { Injectable } from '@nestjs/common';
import { contestOf, loadoutsOf, matchOpened } from '../domain/battle.js';
import { aborted, matchStream } from '../domain/match.js';
import { tableStream } from '../domain/tables/table.js';
import { openTable } from '../domain/tables/turns.js';
import { TableTime } from './table-time.js';

/** Opens a hosted match, and then its table. They lie in two logs, so a second delivery finishes what the first began. */
@Injectable()
export class TableOpenings {
  constructor(
    private readonly matches: EventStore<BattlesEvent>,
    @InjectStore('moves') private readonly tables: EventStore<MovesEvent>,
    private readonly time: TableTime,
  ) {}

  async open(event: Recorded<'MatchStarted'>, game: InstalledGame | undefined): Promise<void> {
    const { data: started } = event;
    const { matchId } = started;
    if ((await this.tables.load(tableStream, matchId)).state) return;
    const loadouts = loadoutsOf(started);
    const position = game && (await orFailure(game.run('setUp', contestOf(started, loadouts))));
    const isSetUp = game && position && !(position instanceof GameFailure);

    let isOver = false;
    await this.matches.execute(reactionTo(event), async ({ load, nowMs }) => {
      const match = await load(matchStream, matchId, { probablyNew: true });
      isOver = Boolean(match?.ending);
      if (isOver || (match && isSetUp)) return [];
      const beginning = isSetUp
        ? matchOpened({ ...started, expiresAt: null }, game)
        : aborted(started, game ? 'game_failed' : 'game_unknown', nowMs);
      return { events: [beginning], attachment: { loadouts } };
    });
    if (isOver || !isSetUp) return;

    const nowMs = await this.time.nowMs();
    await this.tables.execute(reactionTo(event), async ({ load }) =>
      (await load(tableStream, matchId, { probablyNew: true }))
        ? []
        : openTable(started, game.draws, position, nowMs),
    );
  }
}
