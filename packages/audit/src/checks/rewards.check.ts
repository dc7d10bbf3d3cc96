import { isDeepStrictEqual } from 'node:util';
import { type EventData, formatCents, MAX_BALANCE_CENTS } from '@duelog/contracts';

import { type Check, type Evidence, hasReacted } from '../check.js';
import { eventsOfPlayer } from '../read-log.js';
import { type Filed, grouped, ofType, placesOf, sortedEvents } from '../sorted-events.js';

type Payment = Filed<'WalletChanged' | 'ProfileChanged'>;
/** A disputed match ends with no rewards. They are drawn if it is settled. */
type Draw = 'MatchEnded' | 'DisputeSettled';

/** What one side of a match won. */
interface Prize {
  match: EventData<Draw>;
  playerId: string;
  profileId: string | null;
  rewards: EventData<'MatchEnded'>['rewards'];
  cents: number;
}

export const rewardsCheck: Check = {
  name: 'rewards',
  invariant: 'Each reward was paid once, as it was drawn',
  unit: 'rewards',
  async run(evidence, findings) {
    const matches = grouped<Payment | Filed<Draw>>(
      sortedEvents(evidence, 'battles', ['MatchEnded', 'DisputeSettled'], 'matchId'),
      sortedEvents(evidence, 'accounts', ['WalletChanged', 'ProfileChanged'], 'matchId'),
    );
    for await (const [id, events] of matches) {
      const violation = (playerId: string, fault: string) =>
        findings.violation(`Player ${playerId} ${fault} for match ${id} (${placesOf(...events)}).`);
      const [ended] = [...ofType(events, 'DisputeSettled'), ...ofType(events, 'MatchEnded')];
      const prizes = ended ? prizesOf(ended.data) : [];
      const payments = events.filter(
        (event) => event.type === 'WalletChanged' || event.type === 'ProfileChanged',
      );

      for (const { data } of payments) {
        if (!prizes.some(({ playerId }) => playerId === data.playerId))
          violation(data.playerId, 'was paid a reward that was never drawn');
      }
      for (const prize of prizes) {
        const own = payments.filter(({ data }) => data.playerId === prize.playerId);
        findings.checked++;
        if (own.length === 0 && !hasReacted(evidence.cut, 'accounts', ended!)) {
          findings.pending++;
          continue;
        }
        const fault = await faultIn(own, prize, evidence);
        if (fault) violation(prize.playerId, fault);
      }
    }
  },
};

function prizesOf(match: EventData<Draw>): Prize[] {
  return match.sides.flatMap(({ playerId, profileId }, index) => {
    const rewards = match.rewards.filter(({ side }) => side === index + 1);
    const cents = rewards.reduce((sum, reward) => sum + (reward.cents ?? 0), 0);
    return playerId && rewards.length > 0 ? { match, playerId, profileId, rewards, cents } : [];
  });
}

async function faultIn(payments: Payment[], prize: Prize, evidence: Evidence): Promise<string | undefined> {
  const [coins, loot] = [ofType(payments, 'WalletChanged'), ofType(payments, 'ProfileChanged')];
  const paidCents = coins[0]?.data.cents;
  if (coins.length > 1 || loot.length > 1) return 'was paid more than once';
  if (paidCents !== undefined && paidCents !== prize.cents)
    return `was paid ${formatCents(paidCents)} instead of ${formatCents(prize.cents)}`;
  // Coins and loot share a commit, so one cannot be lost without the other.
  return payments.length === 0 && (await wasPayable(prize, evidence)) ? 'was never paid' : undefined;
}

/** Nothing is paid to a deleted player, into a full wallet, or to a profile that is retired or would not change. */
async function wasPayable(prize: Prize, { databases, games }: Evidence): Promise<boolean> {
  const { match, playerId, profileId, rewards, cents } = prize;
  const game = games.profileGameOf(match.game);
  if (cents === 0 && !game?.profile?.takesRewards) return false;
  const changes = async (fields: Record<string, unknown>) => {
    const call = { fields, rewards, nowMs: Date.parse(match.endedAt) };
    const after = await game?.run('applyRewards', call).catch(() => undefined);
    return after !== undefined && !isDeepStrictEqual(after.fields, fields);
  };

  // Nothing records when the payment was tried, so any state that would have excused it does.
  let [takesCoins, takesLoot] = [cents > 0, profileId !== null];
  for await (const { type, data } of eventsOfPlayer(databases, playerId)) {
    if (type === 'PlayerDeleted') return false;
    if (type === 'WalletChanged') takesCoins &&= data.balanceCents + cents <= MAX_BALANCE_CENTS;
    if (type === 'ProfileChanged' && data.profileId === profileId)
      takesLoot &&= data.profile !== null && (await changes(data.profile));
  }
  return takesCoins || takesLoot;
}
