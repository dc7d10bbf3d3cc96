import type { PlayerEvents, Table, TableEvents } from './api.generated.js';
import type { EventOf, StreamOptions } from './event-stream.js';
import { mayPass } from './problem.js';
import { pause, pauseAfter } from './waiting.js';

export interface TableSource {
  read(): Promise<Table>;
  myEvents(): AsyncIterable<EventOf<PlayerEvents>>;
  watch(afterVersion: number): AsyncIterable<EventOf<TableEvents>>;
}

export function isTableOver({ result, abortReason }: Table): boolean {
  return result !== null || abortReason !== null;
}

/** Gives a table as it is and as it changes, and ends with its match. It throws only what trying again cannot mend. */
export async function* followTable(
  source: TableSource,
  { signal, onDrop }: StreamOptions,
): AsyncGenerator<Table, void> {
  async function read(): Promise<Table> {
    for (let failures = 1; ; failures++) {
      try {
        return await source.read();
      } catch (error) {
        if (signal?.aborted || !mayPass(error)) throw error;
        onDrop?.(error);
        await pause(pauseAfter(failures, error), signal);
      }
    }
  }

  async function* changesAfter({ matchId, side, version }: Table): AsyncGenerator<Table, void> {
    for await (const event of side === null ? source.watch(version) : source.myEvents()) {
      if (event.type === 'table' && event.data.matchId === matchId) yield event.data;
      // The match has ended while the stream was down.
      if (event.type === 'state' && event.data.currentMatchId !== matchId) yield await read();
    }
  }

  try {
    let last = await read();
    yield last;
    if (isTableOver(last)) return;
    for await (const table of changesAfter(last)) {
      // A player's stream opens with the table again. Its clocks may be news, if Duelog was down.
      if (table.version >= last.version) yield (last = table);
      if (isTableOver(last)) return;
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
  }
}
