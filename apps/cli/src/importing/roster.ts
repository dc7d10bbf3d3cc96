import { type Duelog, isProblem } from '@duelog/client';
import { foldNickname, type Pair, spellingOf } from '@duelog/contracts';
import pLimit from 'p-limit';
import type { PlayedRow } from './row-reader.js';

const MAX_REQUESTS_AT_ONCE = 16;

interface Member {
  /** As the earliest match spells it. */
  nickname: string;
  row: number;
  id?: string;
}

/** The players that a file names, and their ids in Duelog. */
export class Roster {
  /** By spelling, since only Duelog knows whether two spellings of one name are two players. */
  readonly #members = new Map<string, Member>();
  readonly #limit = pLimit(MAX_REQUESTS_AT_ONCE);

  private constructor(private readonly duelog: Duelog) {}

  static async of(rows: PlayedRow[], duelog: Duelog): Promise<Roster> {
    const roster = new Roster(duelog);
    for (const { players, row } of rows) {
      for (const nickname of players) {
        const key = spellingOf(nickname);
        if (!roster.#members.has(key)) roster.#members.set(key, { nickname, row });
      }
    }
    await roster.#identify((nickname) => roster.#find(nickname));
    roster.#mergeStrangers();
    return roster;
  }

  get strangers(): Member[] {
    return [...new Set(this.#members.values())].filter(({ id }) => id === undefined);
  }

  /** Undefined for a stranger. */
  idOf(nickname: string): string | undefined {
    return this.#members.get(spellingOf(nickname))?.id;
  }

  /** Undefined while either player is a stranger. */
  idsOf(players: Pair<string>): Pair<string> | undefined {
    const [first, second] = players.map((nickname) => this.idOf(nickname));
    return first && second ? [first, second] : undefined;
  }

  areOnePlayer(players: Pair<string>): boolean {
    const [first, second] = players.map((nickname) => this.idOf(nickname) ?? foldNickname(nickname));
    return first === second;
  }

  /** Those of the ids that are banned. A referee's key may not ask, and learns of none. */
  async bannedAmong(ids: Set<string>): Promise<Set<string>> {
    try {
      const accounts = await this.#limit.map(ids, (player) => this.duelog.getAccount({ player }));
      return new Set(accounts.filter(({ ban }) => ban).map(({ id }) => id));
    } catch (error) {
      if (isProblem(error) && [401, 403].includes(error.status)) return new Set();
      throw error;
    }
  }

  async addStrangers(): Promise<void> {
    await this.#identify(async (nickname) => {
      try {
        return (await this.duelog.register({ nickname })).id;
      } catch (error) {
        // Another run of the same file may have been quicker.
        const id = isProblem(error, 'nickname_taken') ? await this.#find(nickname) : undefined;
        if (id === undefined) throw error;
        return id;
      }
    });
  }

  /** However the file spells a new player, they are added once. */
  #mergeStrangers(): void {
    const byFold = new Map<string, Member>();
    for (const [key, member] of this.#members) {
      if (member.id !== undefined) continue;
      const fold = foldNickname(member.nickname);
      const earliest = byFold.get(fold) ?? member;
      byFold.set(fold, earliest);
      this.#members.set(key, earliest);
    }
  }

  async #identify(idOf: (nickname: string) => Promise<string | undefined>): Promise<void> {
    await this.#limit.map(this.strangers, async (member) => (member.id = await idOf(member.nickname)));
  }

  async #find(player: string): Promise<string | undefined> {
    try {
      return (await this.duelog.getPlayer({ player })).id;
    } catch (error) {
      if (isProblem(error, 'not_found')) return undefined;
      throw error;
    }
  }
}
