import { batched } from '@duelog/async';
import { foldNickname, type Heads, isId, type PlayerRecord, spellingOf } from '@duelog/contracts';
import { type Checkpoint, Consumer, RememberedRows, Views } from '@duelog/event-log';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { type PlayerRow, playersView } from '../views/players.view.js';

/** About a kilobyte each. */
const MAX_REMEMBERED_PLAYERS = 50_000;

/** Finds living players. Lookups made at the same time share their queries, and mostly need only the checkpoint's. */
@Injectable()
export class Directory {
  private readonly rows;
  /** Only a hint: the player's row says whether the name is still theirs. */
  private readonly idsBySpelling = new LRUCache<string, string>({ max: MAX_REMEMBERED_PLAYERS });

  constructor(
    private readonly views: Views,
    private readonly consumer: Consumer,
  ) {
    this.rows = new RememberedRows(views, consumer, playersView, MAX_REMEMBERED_PLAYERS);
  }

  /** Takes ids and nicknames. A merged player's lead on. */
  async find(references: readonly string[], asOf?: Heads): Promise<(PlayerRecord | null)[]> {
    const checkpoint = await this.consumer.checkpoint(asOf);
    return Promise.all(
      references.map(async (reference) =>
        this.follow(
          checkpoint,
          await (isId(reference)
            ? this.rows.findAt(checkpoint, reference.toLowerCase())
            : this.rowNamed(checkpoint, reference)),
        ),
      ),
    );
  }

  async byId(id: string): Promise<PlayerRecord | null> {
    const checkpoint = await this.consumer.checkpoint();
    return this.follow(checkpoint, await this.rows.findAt(checkpoint, id));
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

  private async follow(checkpoint: Checkpoint, row: PlayerRow | undefined): Promise<PlayerRecord | null> {
    if (!row?.merge) return recordOf(row);
    const survivor = await this.follow(checkpoint, await this.rows.findAt(checkpoint, row.merge.intoId));
    return survivor && { ...survivor, formerId: row._id, formerNickname: row.nickname! };
  }

  private async rowNamed(checkpoint: Checkpoint, nickname: string): Promise<PlayerRow | undefined> {
    const spelling = spellingOf(nickname);
    const id = this.idsBySpelling.get(spelling);
    const hinted = id === undefined ? undefined : await this.rows.findAt(checkpoint, id);
    if (hinted?.spelling === spelling) return hinted;
    const [row] = await this.meantBy(nickname);
    this.idsBySpelling.set(spelling, row?._id);
    return row;
  }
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
