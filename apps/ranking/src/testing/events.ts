export const DAY_MS = 86_400_000;
export const day = (days) => new Date(Date.UTC(2026, 0, 1) + days * DAY_MS).toISOString();

export const registered = (playerId) => ({
  type: 'PlayerRegistered',
  data: { playerId, nicknameId: 'nickname', passwordId: null },
});
export const banned = (playerId) => ({ type: 'PlayerBanned', data: { playerId, noteId: 'note' } });
export const unbanned = (playerId) => ({ type: 'PlayerUnbanned', data: { playerId } });
export const deleted = (playerId) => ({ type: 'PlayerDeleted', data: { playerId } });

export const corrected = (matchIds, result, mark) => ({
  type: 'MatchesCorrected',
  data: { matchIds, result, ...mark },
});
export const edited = (matchId, playerIds, playedAt, unrankedReason = null) => ({
  type: 'MatchEdited',
  data: { matchId, playerIds, playedAt, unrankedReason },
});
export const merged = (fromId, intoId) => ({
  type: 'PlayersMerged',
  data: { mergeId: fromId, fromId, intoId, decidedAt: 1 },
});
export const unmerged = (fromId, intoId) => ({ ...merged(fromId, intoId), type: 'MergeUndone' });
export const ordered = (game, ratingOrder) => ({ type: 'RatingOrderSet', data: { game, ratingOrder } });
export const seasonRemoved = (seasonId) => ({ type: 'SeasonRemoved', data: { seasonId } });
export const season = (seasonId, from, to) => ({ type: 'SeasonDefined', data: { seasonId, from, to } });

let matchCount = 0;

/** A null player is the bot, and a null result an abort. */
export function ended(first, second, result, terms = {}) {
  const unrankedReason = terms.unrankedReason ?? (first && second ? null : 'bot');
  const data = {
    matchId: `match-${++matchCount}`,
    game: 'chess',
    rulesVersion: 1,
    resolved: false,
    sides: [first, second].map((playerId) => ({ playerId, profileId: null })),
    startedBy: 'referee',
    seed: null,
    seedAlgorithm: null,
    startedAt: day(0),
    expiresAt: null,
    recorded: true,
    result,
    abortReason: result === null ? 'referee' : null,
    rewards: [],
    logHash: null,
    endedAt: day(0),
    ...terms,
    ranked: unrankedReason === null,
    unrankedReason,
  };
  return { type: 'MatchEnded', data };
}
