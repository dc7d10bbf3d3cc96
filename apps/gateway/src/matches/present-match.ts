import { type EventData, type Match, type MatchRecord, type Pair, type Ref } from '@duelog/contracts';
import type { Game, Language, LogEntry, Scene } from '@duelog/game-kit';
import { type Caller, holdsKey } from '../callers/caller.js';
import type { Names } from '../players/directory.js';

const DELETED_PLAYER: Record<Language, string> = { en: 'Deleted player', 'pt-BR': 'Jogador excluído' };

export interface Audience {
  caller: Caller;
  language: Language;
}

export function playerIdsOf({ sides }: { sides: Pair<{ playerId: string | null }> }): (string | null)[] {
  return sides.map(({ playerId }) => playerId);
}

/** Adds names and sentences to a match, and withholds what its audience may not see. */
export function presentMatch(
  record: MatchRecord,
  game: Pick<Game, 'describe'> | undefined,
  names: Names,
  { caller, language }: Audience,
): Match {
  const { sides, log, privateData, ...facts } = record;
  const players = [names(sides[0].playerId), names(sides[1].playerId)] as const;
  const nameOf = ({ nickname }: Ref) => nickname ?? DELETED_PLAYER[language];
  const scene: Scene<unknown> = {
    names: [nameOf(players[0]), nameOf(players[1])],
    loadouts: [sides[0].loadout, sides[1].loadout],
    language,
  };
  const isInsider =
    holdsKey(caller) || (caller.kind === 'player' && playerIdsOf(record).includes(caller.playerId));
  return {
    ...facts,
    sides: sides.map(({ playerId, loadout = null, report }) => ({
      player: names(playerId),
      bot: playerId === null,
      loadout,
      report,
    })),
    winner: facts.result ? players[facts.result === 1 ? 0 : 1] : null,
    // A spread followed by a new field takes V8 twice as long, and a log has many entries.
    log: log?.map((entry) => Object.assign({}, entry, { text: sentenceFor(entry, game, scene) })),
    ...(isInsider && { privateData: privateData ?? null }),
  };
}

/** An old battle stays readable when its game is gone, or no longer knows the entry. */
function sentenceFor(
  entry: LogEntry,
  game: Pick<Game, 'describe'> | undefined,
  scene: Scene<unknown>,
): string {
  const plain = () => `${scene.names[entry.side === 1 ? 0 : 1]}: ${entry.type}.`;
  try {
    const sentence = game?.describe?.(entry, scene);
    return typeof sentence === 'string' ? sentence : plain();
  } catch {
    return plain();
  }
}

/** A match that battles has not been seen to take up yet. Its seed stays secret until it has ended. */
export function justStarted(started: EventData<'MatchStarted'>): MatchRecord {
  const { matchId, game, rulesVersion, ranked, unrankedReason, startedBy, startedAt, expiresAt } = started;
  const sideOf = ({ playerId, loadout }: (typeof started.sides)[number]) => ({
    playerId,
    loadout,
    report: null,
  });
  return {
    id: matchId,
    game,
    rulesVersion,
    status: 'playing',
    abortReason: null,
    ranked,
    unrankedReason,
    startedBy,
    sides: [sideOf(started.sides[0]), sideOf(started.sides[1])],
    result: null,
    rewards: [],
    seed: null,
    log: [],
    data: null,
    externalId: null,
    corrections: [],
    startedAt,
    expiresAt,
    endedAt: null,
  };
}
