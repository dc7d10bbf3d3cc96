import {
  accountsCalls,
  type AccountsEvent,
  type EventData,
  formatCents,
  type InputOf,
  isRefusal,
  type LedgerEntry,
} from '@duelog/contracts';
import { EventStore } from '@duelog/event-store';
import { Answers, decodeCursor, encodeCursor } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { Players } from '../commands/players.js';
import { ledgerKey } from '../domain/wallet.js';
import { Erasables } from '../storage/erasables.js';

const cursorSchema = z.strictObject({ entry: z.int().min(1) });

/** Reads a ledger straight from the log, where each entry has its number as a key. */
@Controller()
export class LedgerController {
  constructor(
    private readonly store: EventStore<AccountsEvent>,
    private readonly players: Players,
    private readonly erasables: Erasables,
  ) {}

  @Answers(accountsCalls.ledger)
  async ledger({ playerId, limit, cursor }: InputOf<typeof accountsCalls.ledger>) {
    const start = decodeCursor(cursor, cursorSchema);
    if (isRefusal(start)) return start;
    const { ledgerLength } = await this.players.load(playerId);
    const newest = Math.min(ledgerLength, (start.after?.entry ?? Infinity) - 1);
    const numbers = Array.from({ length: Math.min(limit, newest) }, (_, index) => newest - index);
    const items = await Promise.all(numbers.map((number) => this.entry(ledgerKey(playerId, number))));
    return { items, nextCursor: newest > limit ? encodeCursor({ entry: numbers.at(-1) }) : null };
  }

  private async entry(key: string): Promise<LedgerEntry> {
    const commit = await this.store.log.holderOf(key);
    const place = commit?.keys.filter((held) => held.startsWith('ledger/')).indexOf(key) ?? -1;
    const change = commit?.events.filter((event) => event.type === 'WalletChanged')[place]?.data;
    if (!commit || !change) throw new Error(`The log has no ${key}.`);
    return ledgerEntry(change, commit.at, await this.erasables.textOf(change.noteId));
  }
}

export function ledgerEntry(
  change: EventData<'WalletChanged'>,
  at: string,
  note: string | undefined,
): LedgerEntry {
  const { cents, balanceCents, reason, game = null, matchId = null, tournamentId } = change;
  return {
    amount: formatCents(cents),
    balanceAfter: formatCents(balanceCents),
    reason,
    game,
    matchId,
    ...(tournamentId && { tournamentId }),
    note: note ?? null,
    at,
  };
}
