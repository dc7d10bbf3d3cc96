import type { Table } from '@duelog/client';
import { cache, duelog } from './duelog.js';
import { serverNow } from './server-clock.js';

/** A table gives the time that is left, so its clocks run from the moment that it arrived. */
export interface HeardTable extends Table {
  heardAtMs: number;
}

export const tableKey = (matchId: string) => ['me', 'table', matchId];

const heard = (table: Table): HeardTable => ({ ...table, heardAtMs: serverNow() });

const keptTable = (matchId: string) => cache.getQueryData<HeardTable>(tableKey(matchId));

/** For a push or a command's answer. Either may be late, and has the clocks as they stood at its change. */
export function keepTable(table: Table): void {
  if (table.version > (keptTable(table.matchId)?.version ?? -1))
    cache.setQueryData(tableKey(table.matchId), heard(table));
}

/** A read has the clocks as they are now, so it also replaces its own version. */
export async function readTable(matchId: string): Promise<HeardTable> {
  const table = await duelog.getTable({ id: matchId });
  const kept = keptTable(matchId);
  return kept && kept.version > table.version ? kept : heard(table);
}
