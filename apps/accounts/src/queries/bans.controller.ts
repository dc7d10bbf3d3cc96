import { accountsCalls, type InputOf, isRefusal } from '@duelog/contracts';
import { Views } from '@duelog/event-log';
import { Answers, decodeCursor, pageOf } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { Players } from '../commands/players.js';
import { Erasables } from '../storage/erasables.js';
import { BANNED, playersView } from '../views/players.view.js';

const cursorSchema = z.strictObject({ banned: z.string() });

@Controller()
export class BansController {
  constructor(
    private readonly players: Players,
    private readonly erasables: Erasables,
    private readonly views: Views,
  ) {}

  @Answers(accountsCalls.bans)
  async bans({ limit, cursor }: InputOf<typeof accountsCalls.bans>) {
    const start = decodeCursor(cursor, cursorSchema);
    if (isRefusal(start)) return start;
    const rows = await this.views
      .collection(playersView)
      .find({ ...BANNED, ...(start.after && { _id: { $lt: start.after.banned } }) })
      .sort({ _id: -1 })
      .limit(limit + 1)
      .toArray();
    const { items, nextCursor } = pageOf(rows, limit, ({ _id }) => ({ banned: _id }));
    const bans = items.map(async ({ _id: id, nickname = null }) => {
      const { ban } = await this.players.load(id);
      if (!ban) return [];
      return {
        player: { id, nickname },
        reason: (await this.erasables.textOf(ban.noteId)) ?? '',
        at: ban.at,
      };
    });
    return { items: (await Promise.all(bans)).flat(), nextCursor };
  }
}
