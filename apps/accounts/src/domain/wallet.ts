import {
  type AccountsEvent,
  type EventData,
  formatCents,
  MAX_BALANCE_CENTS,
  type Refusal,
  refuse,
} from '@duelog/contracts';
import type { Player } from './player.js';

export const STARTING_CENTS = 350_00;

type Change = Omit<EventData<'WalletChanged'>, 'playerId' | 'balanceCents'>;

/** The one way that a balance moves, so it is never negative and always the sum of its ledger. */
export function changeWallet(player: Player, change: Change): AccountsEvent[] | Refusal {
  if (!Number.isSafeInteger(change.cents)) throw new Error(`${change.cents} is not a whole number of cents.`);
  if (change.cents === 0) return [];
  const balanceCents = player.balanceCents + change.cents;
  if (balanceCents < 0) {
    const [cost, balance] = [formatCents(-change.cents), formatCents(player.balanceCents)];
    return refuse('insufficient_funds', `This takes ${cost} coins, and the balance is ${balance}.`);
  }
  if (balanceCents > MAX_BALANCE_CENTS) {
    return refuse('wallet_full', `A wallet holds at most ${formatCents(MAX_BALANCE_CENTS)} coins.`);
  }
  return [{ type: 'WalletChanged', data: { playerId: player.id, balanceCents, ...change } }];
}

/** The nth entry of a ledger is the commit that holds this key, so a ledger needs no view. */
export function ledgerKey(playerId: string, entry: number): string {
  return `ledger/${playerId}/${entry}`;
}

export function ledgerKeys(player: Player, events: AccountsEvent[]): string[] {
  return events
    .filter(({ type }) => type === 'WalletChanged')
    .map((_, index) => ledgerKey(player.id, player.ledgerLength + index + 1));
}
