import { batched } from '@duelog/async';
import { foldNickname, type PlayerRecord, spellingOf } from '@duelog/contracts';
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

  /** A merged player's id leads on. */
  async byId(id: string): Promise<PlayerRecord | null> {
    const row = await this.rowById(id);
    if (!row?.merge) return recordOf(row);
    const survivor = await this.byId(row.merge.intoId);
    return survivor && { ...survivor, formerId: id, formerNickname: row.nickname! };
  }

  async byNickname(nickname: string): Promise<PlayerRecord | null> {
    const [row] = await this.meantBy(nickname);
    return row?.merge ? this.byId(row._id) : recordOf(row);
  }

  /** The one namesake who is spelled so, or else all of them. */
  async meantBy(nickname: string): Promise<PlayerRow[]> {
    const namesakes = await this.namesakes(nickname);
    const spelledSo = namesakes.filter(({ spelling }) => spelling === spellingOf(nickname));
    return spelledSo.length > 0 ? spelledSo : namesakes;
  }

  /** Those who have this name, oldest first. There are several only if release 0.1.0 told them apart. */
  readonly namesakes = batched(async (nicknames: readonly string[]) => {
    const names = nicknames.map(foldNickname);
    const rows = await this.views
      .collection(playersView)
      .find({ folded: { $in: names } })
      .toArray();
    const byFolded = new Map<PlayerRow['folded'], PlayerRow[]>();
    for (const row of rows.sort((a, b) => (a._id < b._id ? -1 : 1)))
      byFolded.set(row.folded, [...(byFolded.get(row.folded) ?? []), row]);
    return names.map((name) => byFolded.get(name) ?? []);
  });
}

export function recordOf(row: PlayerRow | undefined): PlayerRecord | null {
  if (!row?.nickname || !row.createdAt) return null;
  const { _id: id, nickname, createdAt, online = false, banned = false, matchId = null, guest } = row;
  return {
    id,
    nickname,
    online,
    playing: matchId !== null,
    guest: Boolean(guest),
    casual: guest === 'casual',
    createdAt,
    currentMatchId: matchId,
    banned,
  };
}
