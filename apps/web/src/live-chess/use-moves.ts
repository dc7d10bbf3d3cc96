import { isTableOver, type Table } from '@duelog/client';
import type { ChessView } from '@duelog/games/live-chess/position';
import { readMove } from '@duelog/games/live-chess/read-move';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { DEFAULT_POSITION } from 'chess.js';
import { useState } from 'react';
import { duelog, POLL_MS } from '../api/duelog.js';
import { UNCHANGING } from '../api/queries.js';

/** They are listed as they were sent, which may have been in UCI. */
async function listEndedMoves(id: string): Promise<string[]> {
  let fen = DEFAULT_POSITION;
  return (await duelog.listMoves({ id })).items.map(({ move }) => {
    const made = readMove(fen, String(move));
    if (typeof made === 'string') throw new Error(made);
    fen = made.move.after;
    return made.move.san;
  });
}

/** A running table shows only its last move. Those that this page has not seen come one at a time, so that a move never queues behind them. */
async function listLiveMoves(table: Table, known: string[], signal: AbortSignal): Promise<string[]> {
  for (let turn = known.length + 1; turn <= table.turn; turn++) {
    const { view } =
      turn === table.turn ? table : await duelog.getTable({ id: table.matchId, turn }, { signal });
    known[turn - 1] = (view as ChessView).lastMove?.san ?? '';
  }
  return known.slice(0, table.turn);
}

/** Every move so far, in SAN. */
export function useMoves(table: Table) {
  const [known] = useState<string[]>([]);
  const { matchId, turn } = table;
  return useQuery({
    queryKey: ['chess-moves', matchId, turn, isTableOver(table)],
    queryFn: ({ signal }) =>
      isTableOver(table) ? listEndedMoves(matchId) : listLiveMoves(table, known, signal),
    ...UNCHANGING,
    refetchInterval: ({ state }) => state.status === 'error' && POLL_MS,
    placeholderData: keepPreviousData,
  });
}
