import { formatCents } from '@duelog/contracts';
import type { Check } from '../check.js';
import { placesOf, sortedEvents } from '../sorted-events.js';

export const walletsCheck: Check = {
  name: 'wallets',
  invariant: 'Each balance is the sum of its ledger, and was never negative',
  unit: 'ledger entries',
  async run(evidence, findings) {
    let wallet = { id: '', sumCents: 0, isWrong: false };
    for await (const entry of sortedEvents(evidence, 'accounts', ['WalletChanged'], 'playerId')) {
      const { id, data } = entry;
      if (wallet.id !== id) wallet = { id, sumCents: 0, isWrong: false };
      wallet.sumCents += data.cents;
      findings.checked++;
      // Every entry after a wrong one is wrong too, and says nothing new.
      if (wallet.isWrong) continue;
      wallet.isWrong = wallet.sumCents !== data.balanceCents || wallet.sumCents < 0;
      if (!wallet.isWrong) continue;
      const [balance, sum] = [data.balanceCents, wallet.sumCents].map(formatCents);
      findings.violation(
        `Player ${id} has a balance of ${balance} and a ledger that sums to ${sum} (${placesOf(entry)}).`,
      );
    }
  },
};
