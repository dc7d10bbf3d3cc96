import {
  battlesCalls,
  type Call,
  type EventData,
  type Match,
  type MatchRecord,
  type Pair,
  startingRecord,
} from '@duelog/contracts';
import type { Language, LogEntry, Scene } from '@duelog/game-kit';
import { Games, type InstalledGame } from '@duelog/game-kit/installed';
import { Injectable } from '@nestjs/common';
import { type Caller, holdsKey } from '../callers/caller.js';
import { Directory, type Found, type Names, NO_NAMES } from '../players/directory.js';
import type { ApiRequest } from '../routing/api-request.js';
import { Services } from '../services/services.js';

/** Makes the Match that routes answer with and streams push. */
@Injectable()
export class Matches {
  constructor(
    private readonly services: Services,
    private readonly directory: Directory,
    private readonly games: Games,
  ) {}

  /** Runs a command that starts a match. A simulated battle is over once it has settled. */
  async start<Input>(
    call: Call<Input, EventData<'MatchStarted'>>,
    input: NoInfer<Input>,
    request: ApiRequest,
    found: Found = [],
  ): Promise<Match> {
    const { value: started, appended, settled } = await this.services.store(call, input, request);
    const read = () => {
      // A repeated request finds an earlier match, which may have been corrected since.
      const asOf = appended && this.services.effects.headsOf('battles', 'matchmaking');
      return this.services.ask(battlesCalls.match, { matchId: started.matchId, asOf }, request);
    };
    const [record, names] = await Promise.all([
      settled.then((isSettled) => (isSettled ? request.join(read(), undefined) : undefined)),
      request.join(this.directory.names(playerIdsOf(started), found), NO_NAMES),
    ]);
    const soFar = () =>
      startingRecord(
        started,
        started.sides.map(({ loadout }) => loadout),
      );
    return this.present(record ?? soFar(), names, audienceOf(request));
  }

  async show(record: MatchRecord, request: ApiRequest): Promise<Match> {
    return this.present(record, await request.join(this.namesIn([record]), NO_NAMES), audienceOf(request));
  }

  async showList(records: MatchRecord[], { caller }: ApiRequest): Promise<Match[]> {
    const names = await this.namesIn(records);
    return Promise.all(records.map((record) => this.present(record, names, { caller, language: 'en' })));
  }

  namesIn(matches: Parameters<typeof playerIdsOf>[0][]): Promise<Names> {
    return this.directory.names(matches.flatMap(playerIdsOf));
  }

  async nicknamesIn(record: MatchRecord, language: Language): Promise<Pair<string>> {
    return nicknamesOf(record, await this.namesIn([record]), language);
  }

  present(record: MatchRecord, names: Names, audience: Audience): Promise<Match> {
    return presentMatch(record, this.games.findInstalled(record.game), names, audience);
  }
}

export function audienceOf(request: ApiRequest): Audience {
  return { caller: request.caller, language: request.language() };
}

const DELETED_PLAYER: Record<Language, string> = { en: 'Deleted player', 'pt-BR': 'Jogador excluído' };

export interface Audience {
  caller: Caller;
  language: Language;
}

export function playerIdsOf({ sides }: { sides: Pair<{ playerId: string | null }> }): (string | null)[] {
  return sides.map(({ playerId }) => playerId);
}

function nicknamesOf({ sides }: MatchRecord, names: Names, language: Language): Pair<string> {
  const nameOf = (index: 0 | 1) => names(sides[index].playerId).nickname ?? DELETED_PLAYER[language];
  return [nameOf(0), nameOf(1)];
}

/** Adds names and sentences to a match, and withholds what its audience may not see. */
export async function presentMatch(
  record: MatchRecord,
  game: InstalledGame | undefined,
  names: Names,
  { caller, language }: Audience,
): Promise<Match> {
  const { sides, log, privateData, ...facts } = record;
  const players = [names(sides[0].playerId), names(sides[1].playerId)] as const;
  const scene: Scene<unknown> = {
    names: nicknamesOf(record, names, language),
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
    log: log && (await withSentences(log, game, scene)),
    ...(isInsider && { privateData: privateData ?? null }),
  };
}

/** An old battle stays readable when its game is gone, fails, or no longer knows an entry. */
async function withSentences(
  log: NonNullable<MatchRecord['log']>,
  game: InstalledGame | undefined,
  scene: Scene<unknown>,
) {
  const sentences =
    log.length > 0 && game?.hasSentences ? await game.run('describe', { log, scene }).catch(() => []) : [];
  const plain = ({ side, type }: LogEntry) => `${scene.names[side === 1 ? 0 : 1]}: ${type}.`;
  // A spread followed by a new field takes V8 twice as long, and a log has many entries.
  return log.map((entry, index) => Object.assign({}, entry, { text: sentences[index] ?? plain(entry) }));
}
