import {
  accountsCalls,
  formatCents,
  type InputOf,
  isRefusal,
  searchWords,
  spellingOf,
} from '@duelog/contracts';
import { Views } from '@duelog/event-log';
import { Answers, decodeCursor, pageOf } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { noSuchPlayer, Players } from '../commands/players.js';
import { Erasables } from '../storage/erasables.js';
import { IN_A_MATCH, PLAYER_LISTS, playersView } from '../views/players.view.js';
import { Directory, recordOf } from './directory.js';

const SEARCH_TIMEOUT_MS = 3_000;
const cursorSchema = z.strictObject({ nickname: z.string() });

@Controller()
export class PlayersController {
  constructor(
    private readonly directory: Directory,
    private readonly players: Players,
    private readonly erasables: Erasables,
    private readonly views: Views,
  ) {}

  @Answers(accountsCalls.findPlayers)
  findPlayers({ references, asOf }: InputOf<typeof accountsCalls.findPlayers>) {
    return this.directory.find(references, asOf);
  }

  /** In order of nickname. Each word of `search` matches any part of it. */
  @Answers(accountsCalls.listPlayers)
  async listPlayers({ limit, cursor, online, playing, search }: InputOf<typeof accountsCalls.listPlayers>) {
    const start = decodeCursor(cursor, cursorSchema);
    if (isRefusal(start)) return start;
    // A search for punctuation alone has no words, and is taken as it is.
    const words = searchWords(search ?? '');
    const filter = {
      spelling: {
        $gt: start.after?.nickname ?? '',
        ...(search && words.length === 0 && { $regex: literally(spellingOf(search)) }),
      },
      ...(words.length > 0 && { searchable: { $regex: holdingAll(words) } }),
      online: online ?? { $in: [false, true] },
      merge: null,
      ...(playing !== undefined && (playing ? IN_A_MATCH : { matchId: null })),
    };
    const rows = await this.views
      .model(playersView)
      .find(filter)
      .hint(PLAYER_LISTS[playing === undefined ? 'all' : playing ? 'playing' : 'notPlaying'])
      .sort({ spelling: 1 })
      .limit(limit + 1)
      .maxTimeMS(SEARCH_TIMEOUT_MS)
      .lean();
    const { items, nextCursor } = pageOf(rows, limit, ({ spelling }) => ({ nickname: spelling }));
    return { items: items.flatMap((row) => recordOf(row) ?? []), nextCursor };
  }

  @Answers(accountsCalls.account)
  async account({ playerId, asOf }: InputOf<typeof accountsCalls.account>) {
    const [record, { balanceCents, ban, passwordId }] = await Promise.all([
      this.directory.byId(playerId),
      this.players.loadAsOf(playerId, asOf?.accounts),
    ]);
    if (!record) return noSuchPlayer();
    // A spread that further fields follow takes V8 several times as long.
    return Object.assign(record, {
      balance: formatCents(balanceCents),
      ban: ban && { reason: (await this.erasables.textOf(ban.noteId)) ?? '', at: ban.at },
      hasPassword: passwordId !== null,
    });
  }
}

function holdingAll(words: string[]): string {
  return words.length === 1
    ? literally(words[0]!)
    : `^${words.map((word) => `(?=.*${literally(word)})`).join('')}`;
}

/** A pattern that matches the text itself, whatever characters it holds. */
function literally(text: string): string {
  return text.replace(/[^\p{L}\p{N}]/gu, (character) => `\\x{${character.codePointAt(0)?.toString(16)}}`);
}
