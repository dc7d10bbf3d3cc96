import type { Table } from '@duelog/client';
import type { ChessView } from '@duelog/games/live-chess/position';
import type { Color, Move } from 'chess.js';
import { useState } from 'react';
import { rivalOf, type Side } from '../matches/sides.js';
import { isOwnMove, makeMove } from '../tables/moves.js';
import { Seat } from '../tables/seat.js';
import { TableFrame, type TableProps } from '../tables/table-frame.js';
import { useReview } from '../tables/use-review.js';
import { useCommand } from '../ui/use-command.js';
import { Board } from './board.js';
import { spellMove, text } from './live-chess.text.js';
import { MoveList } from './move-list.js';
import './live-chess.css';

const WORDING = { illegal_move: text.illegal };

const colorOf = (side: Side): Color => (side === 1 ? 'w' : 'b');
const viewOf = ({ view }: Table) => view as ChessView;

function describeEnding(table: Table): string | undefined {
  const { ending, canClaimDraw } = viewOf(table);
  if (ending) return text.endings[ending];
  return table.endReason === 'agreement' && canClaimDraw ? text.claimed : undefined;
}

function describeLastMove(table: Table): string {
  const { lastMove, check } = viewOf(table);
  if (!lastMove) return '';
  const played = text.played(text.colors[table.turn % 2 === 1 ? 'w' : 'b'], spellMove(lastMove.san));
  return check ? `${played} ${text.check}` : played;
}

export default function ChessTable(props: TableProps) {
  const { table } = props;
  const review = useReview(table);
  const { send, isPending, marks } = useCommand('movePiece', WORDING);
  // The piece stands on its new square while its move is on the way.
  const [sent, setSent] = useState<{ turn: number; move: Move }>();
  const awaited = sent?.turn === table.turn && isOwnMove(table) ? sent.move : undefined;

  const play = (move: Move) =>
    send(async (api) => {
      setSent({ turn: table.turn, move });
      await makeMove(api, table, move.san).finally(() => setSent(undefined));
    });

  const bottom = table.side ?? 1;
  const seat = (side: Side) => (
    <Seat {...props} review={review} side={side} note={text.colors[colorOf(side)]} />
  );
  return (
    <TableFrame
      {...props}
      review={review}
      endedBy={describeEnding(table)}
      canClaimDraw={viewOf(table).canClaimDraw}
      record={<MoveList table={table} review={review} />}
    >
      {seat(rivalOf(bottom))}
      <Board
        position={awaited ? { fen: awaited.after, lastMove: awaited } : viewOf(review.shown)}
        bottom={colorOf(bottom)}
        mover={isOwnMove(table) && !awaited ? { play, isPending, marks } : undefined}
      />
      {seat(bottom)}
      <p className="unseen" aria-live={review.playback.isPlaying ? 'off' : 'polite'}>
        {describeLastMove(review.shown)}
      </p>
    </TableFrame>
  );
}
