import { given, GIVEN_AT } from '@duelog/event-store/testing';
import { defineGame } from '@duelog/game-kit';
import { install } from '@duelog/game-kit/installed';
import { seatStream } from '../domain/seat.js';
import { startMatch } from '../domain/start-match.js';

export const NOW_MS = Date.parse(GIVEN_AT);
export const SOON = new Date(NOW_MS + 60_000).toISOString();
export const CLOCK = { nowMs: NOW_MS, ticketMs: 300_000, cooldownMs: 600_000 };
export const later = (ms) => ({ ...CLOCK, nowMs: NOW_MS + ms });

export const chess = install(defineGame({ id: 'chess', name: 'Chess' }));
export const dice = install(
  defineGame({
    id: 'dice',
    name: 'Dice',
    profile: { actions: {}, loadout: (profile) => profile },
    resolve: () => ({ result: 1, log: [] }),
  }),
);

/** An online player with a loadout, after some events. */
export function entrant(playerId, events = [], facts = {}) {
  const kit = { profileId: `${playerId}-profile`, loadout: { faces: 6 }, level: 0 };
  return { seat: given(seatStream, playerId, events), online: true, kit, accountsPosition: 10, ...facts };
}

export function start(sides, terms = {}) {
  return startMatch({
    matchId: 'match',
    game: chess,
    startedBy: 'player',
    sides,
    seed: 'ab',
    ...CLOCK,
    matchSeconds: 3_600,
    ...terms,
  });
}

export const playing = (playerId, game = chess) =>
  start([entrant(playerId), entrant('other')], { game, matchId: 'earlier' });

export const queued = (playerId) => ({
  type: 'TicketOpened',
  data: {
    ticketId: `${playerId}-ticket`,
    playerId,
    game: 'chess',
    rating: 1500,
    expiresAt: SOON,
    accountsPosition: 10,
  },
});

export const challenged = (challengerId, opponentId) => ({
  type: 'ChallengeSent',
  data: { challengeId: `to-${opponentId}`, game: 'chess', challengerId, opponentId, expiresAt: SOON },
});

/** How a match between two players ended: aborted for this reason, or with a result for null. */
export const ending = (abortReason, playerIds = ['cy', 'ann'], matchId = 'match') => ({
  matchId,
  abortReason,
  sides: playerIds.map((playerId) => ({ playerId })),
});
