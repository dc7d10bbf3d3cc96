import { Aliases } from '@duelog/contracts';
import { Views } from '@duelog/event-log';
import { Injectable } from '@nestjs/common';
import { aliasesView } from '../views/amendments.view.js';

@Injectable()
export class MergedPlayers {
  constructor(private readonly views: Views) {}

  /** Every merge that joins one of these players to another, directly or not. */
  async around(playerIds: readonly (string | null)[]): Promise<Aliases> {
    const merges = new Map<string, string>();
    const seen = new Set<string>();
    for (let ids = [...new Set(playerIds)].filter((id) => id !== null); ids.length > 0;) {
      for (const id of ids) seen.add(id);
      const rows = await this.views
        .collection(aliasesView)
        .find({ $or: [{ _id: { $in: ids } }, { intoId: { $in: ids } }] })
        .toArray();
      for (const { _id, intoId } of rows) merges.set(_id, intoId);
      ids = rows.flatMap(({ _id, intoId }) => [_id, intoId]).filter((id) => !seen.has(id));
    }
    return new Aliases(merges);
  }

  /** A filter on `playerIds` for a player's matches, under any of their ids. */
  async filterFor(playerId: string): Promise<{ $in: string[] }> {
    return { $in: (await this.around([playerId])).groupOf(playerId) };
  }
}
