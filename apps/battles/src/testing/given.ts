import { given, GIVEN_AT } from '@duelog/event-store/testing';
import { defineGame } from '@duelog/game-kit';
import { install } from '@duelog/game-kit/installed';
import { matchOpened } from '../domain/battle.js';
import { matchStream } from '../domain/match.js';

export const NOW_MS = Date.parse(GIVEN_AT);
export const minutes = (count) => new Date(NOW_MS + count * 60_000).toISOString();

export const chess = install(defineGame({ id: 'chess', name: 'Chess' }));

export function started(terms = {}) {
  return {
    matchId: 'match',
    game: 'chess',
    rulesVersion: 1,
    resolved: false,
    sides: ['ann', 'bob'].map((playerId) => ({ playerId, profileId: null, loadout: { faces: 6 } })),
    startedBy: 'player',
    ranked: true,
    unrankedReason: null,
    seed: 'c0ffee',
    seedAlgorithm: 'xoroshiro128plus/1',
    startedAt: minutes(0),
    expiresAt: minutes(60),
    countsAsRepeat: false,
    ...terms,
  };
}

export const matchAfter = (...events) => given(matchStream, 'match', ...events);
export const opened = (terms, game = chess) => [matchOpened(started(terms), game)];
