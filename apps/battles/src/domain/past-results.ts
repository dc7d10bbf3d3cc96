import {
  Aliases,
  type BattlesEvent,
  kindFields,
  kindOfGame,
  type MatchTerms,
  type PastResult,
  type Refusal,
  refuse,
  refuseField,
  selfMatch,
  unknownGame,
} from '@duelog/contracts';
import type { InstalledGame } from '@duelog/game-kit/installed';
import { ended } from './match.js';
import { drawsNotAllowed } from './reports.js';

/** A date alone is midnight UTC, which is up to 14 hours ahead of a match played that day in the far east. */
const MAX_FUTURE_MS = 86_400_000;

export function playerBanned(): Refusal {
  return refuse('player_banned', 'One of the players is banned, so no new result of theirs counts.');
}

export function refuseFuture(playedAtMs: number, nowMs: number): Refusal | undefined {
  if (playedAtMs <= nowMs + MAX_FUTURE_MS) return undefined;
  return refuseField('playedAt', 'A finished match cannot lie in the future');
}

/** A match that was played elsewhere and is over. It needs nobody online, takes no seat and pays nothing. */
export function recordResult(
  past: PastResult,
  game: InstalledGame | undefined,
  matchId: string,
  nowMs: number,
  aliases = new Aliases(),
): BattlesEvent[] | Refusal {
  const { playerIds, result } = past;
  const playedAtMs = past.playedAt ? Date.parse(past.playedAt) : nowMs;
  if (!game) return unknownGame();
  const kind = kindOfGame(game);
  if (!kind.takesReports)
    return refuse('game_resolved', `Duelog decides ${game.name} matches itself, so none can be recorded.`);
  if (aliases.areOne(...playerIds)) return selfMatch();
  if (past.hasBannedPlayer) return playerBanned();
  if (result === 0 && !game.draws) return drawsNotAllowed();
  const future = refuseFuture(playedAtMs, nowMs);
  if (future) return future;

  const terms: MatchTerms = {
    matchId,
    game: game.id,
    rulesVersion: game.rulesVersion,
    ...kindFields(kind),
    sides: [
      { playerId: playerIds[0], profileId: null },
      { playerId: playerIds[1], profileId: null },
    ],
    startedBy: 'referee',
    ranked: !past.hasCasualGuest,
    unrankedReason: past.hasCasualGuest ? 'guest' : null,
    seed: null,
    seedAlgorithm: null,
    startedAt: new Date(playedAtMs).toISOString(),
    expiresAt: null,
  };
  return [ended(terms, result, playedAtMs, { recorded: true })];
}
