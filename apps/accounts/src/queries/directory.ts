import { batched } from '@duelog/async';
import { foldNickname, type PlayerRecord } from '@duelog/contracts';
import { Views } from '@duelog/event-log';
import { Injectable } from '@nestjs/common';
import { type PlayerRow, playersView } from '../views/players.view.js';

/** Finds living players. Lookups made at the same time share a query. */
@Injectable()
export class Directory {
  private readonly rowById;

  constructor(private readonly views: Views) {
    this.rowById = views.finder(playersView);
  }

  async byId(id: string): Promise<PlayerRecord | null> {
    return recordOf(await this.rowById(id));
  }

  async byNickname(nickname: string): Promise<PlayerRecord | null> {
    return recordOf(await this.rowByFolded(foldNickname(nickname)));
  }

  private readonly rowByFolded = batched(async (names: readonly string[]) => {
    const rows = await this.views
      .collection(playersView)
      .find({ folded: { $in: names } })
      .toArray();
    const byFolded = new Map(rows.map((row) => [row.folded, row]));
    return names.map((name) => byFolded.get(name));
  });
}

export function recordOf(row: PlayerRow | undefined): PlayerRecord | null {
  if (!row?.nickname || !row.createdAt) return null;
  const { _id: id, nickname, createdAt, online = false, banned = false, matchId = null } = row;
  return { id, nickname, online, playing: matchId !== null, createdAt, currentMatchId: matchId, banned };
}
