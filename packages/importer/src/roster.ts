import type { Duelog } from '@duelog/client';
import type { Pair } from '@duelog/contracts';
import { foldNickname } from '@duelog/contracts/same-name';
import { batchesOf } from './batches.js';
import type { PlayedRow } from './row-reader.js';

const NAMES_PER_REQUEST = 200;

export interface Member {
  /** As the earliest match spells it. */
  nickname: string;
  row: number;
  /** Absent for a stranger. */
  id?: string;
  /** The id that this name had before any merge. Rows are keyed by it, so their keys outlast a merge and its undoing. */
  ownId?: string;
  banned?: boolean;
}

/** The players that a file names, and who they are in Duelog. */
export class Roster {
  /** By spelling, since only Duelog knows whether two spellings of one name are two players. */
  readonly #members = new Map<string, Member>();

  static async of(rows: PlayedRow[], duelog: Pick<Duelog, 'findNames'>): Promise<Roster> {
    const roster = new Roster();
    const members = roster.#members;
    for (const { players, row } of rows)
      for (const nickname of players) if (!members.has(nickname)) members.set(nickname, { nickname, row });

    for (const [names] of batchesOf([...members.keys()], NAMES_PER_REQUEST)) {
      for (const { name, id, formerId, banned } of (await duelog.findNames({ names })).items)
        Object.assign(members.get(name)!, { id, ownId: formerId ?? id, banned });
    }
    // However the file spells a new player, they are added once.
    const byFold = new Map<string, Member>();
    for (const [spelling, member] of members) {
      if (member.id) continue;
      const fold = foldNickname(spelling);
      if (!byFold.has(fold)) byFold.set(fold, member);
      members.set(spelling, byFold.get(fold)!);
    }
    return roster;
  }

  sidesOf({ players }: PlayedRow): Pair<Member> {
    return [this.#members.get(players[0])!, this.#members.get(players[1])!];
  }

  /** Undefined while either player is a stranger. */
  ownIdsOf(row: PlayedRow): Pair<string> | undefined {
    const [first, second] = this.sidesOf(row);
    return first.ownId && second.ownId ? [first.ownId, second.ownId] : undefined;
  }

  strangersIn(rows: PlayedRow[]): Member[] {
    return [...new Set(rows.flatMap((row) => this.sidesOf(row).filter(({ id }) => !id)))];
  }
}
