import type { ChessView } from '@duelog/games/live-chess/position';
import { Chess, type Color, type Move, type Square } from 'chess.js';
import { type KeyboardEvent, useId, useMemo, useState } from 'react';
import { PieceArt } from '../art/piece-art.js';
import { describePiece, text } from './live-chess.text.js';
import { Promotion } from './promotion.js';
import { rowsFor, squareAfterKey, WIDTH } from './squares.js';
import { useDrag } from './use-drag.js';

export interface Mover {
  play: (move: Move) => void;
  /** A piece can be picked up meanwhile, but not put down. */
  isPending: boolean;
  marks: object;
}

interface BoardProps {
  position: Pick<ChessView, 'fen' | 'lastMove'>;
  bottom: Color;
  /** Given while the viewer is to move. */
  mover?: Mover;
}

export function Board({ position: { fen, lastMove }, bottom, mover }: BoardProps) {
  const chess = useMemo(() => new Chess(fen), [fen]);
  const rows = rowsFor(bottom);
  const hintId = useId();
  const [focused, setFocused] = useState<Square>(bottom === 'w' ? 'e2' : 'e7');
  // It names its position, so it lapses when that changes, and is there again if a move did not get through.
  const [hand, setHand] = useState<{ fen: string; from: Square; promotingOn?: Square }>();
  const held = mover && hand?.fen === fen ? hand : undefined;
  const from = held?.from;
  const moves = useMemo(() => (from ? chess.moves({ square: from, verbose: true }) : []), [chess, from]);
  const movesTo = (square: Square) => moves.filter(({ to }) => to === square);
  const isMovable = (square: Square) => mover !== undefined && chess.get(square)?.color === chess.turn();

  function pickUp(square: Square): boolean {
    if (isMovable(square)) setHand({ fen, from: square });
    return isMovable(square);
  }

  function putDown(square: Square): void {
    const [move] = movesTo(square);
    if (!move || mover?.isPending) return;
    if (move.promotion) setHand({ fen, from: move.from, promotingOn: square });
    else mover?.play(move);
  }

  function choose(square: Square): void {
    if (movesTo(square).length > 0) putDown(square);
    else if (mover && !pickUp(square)) setHand(undefined);
  }

  // Two quick taps on neighbouring squares count as a double click, which no command takes, so a move does not wait
  // for its click. A promotion does, or that click would land on its dialog.
  const { drag, handlers } = useDrag({
    press: pickUp,
    release: (square, wasDragged) => (wasDragged || movesTo(square).length === 1) && putDown(square),
  });

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Escape') setHand(undefined);
    const next = squareAfterKey(rows, focused, event.key);
    if (!next || event.altKey) return;
    event.preventDefault();
    event.currentTarget.querySelector<HTMLElement>(`[data-square=${next}]`)?.focus();
  }

  function drawSquare(square: Square, row: number, column: number) {
    const piece = chess.get(square);
    const isTarget = movesTo(square).length > 0;
    const isChecked = piece?.type === 'k' && piece.color === chess.turn() && chess.inCheck();
    const label = [
      square,
      piece && describePiece(piece),
      isChecked && text.inCheck,
      isTarget && text.moveHere,
    ];
    const isDragged = drag?.from === square && from === square;
    return (
      <div key={square} role="gridcell">
        <button
          type="button"
          className={`square ${chess.squareColor(square)}`}
          tabIndex={square === focused ? 0 : -1}
          aria-label={label.filter(Boolean).join(', ')}
          aria-pressed={isMovable(square) ? square === from : undefined}
          aria-disabled={isTarget && mover?.isPending}
          data-square={square}
          data-rank={column === 0 ? square[1] : undefined}
          data-file={row === WIDTH - 1 ? square[0] : undefined}
          data-last={square === lastMove?.from || square === lastMove?.to}
          data-target={isTarget}
          data-checked={isChecked}
          data-dragged={isDragged}
          style={isDragged ? { '--drag': `${drag.x}px ${drag.y}px` } : undefined}
          {...(isTarget && mover?.marks)}
          onFocus={() => setFocused(square)}
          onClick={() => choose(square)}
        >
          {piece && <PieceArt {...piece} />}
        </button>
      </div>
    );
  }

  return (
    <>
      <div
        className="chess-board"
        role="grid"
        aria-label={text.board}
        aria-describedby={hintId}
        onKeyDown={onKeyDown}
        {...handlers}
      >
        {rows.map((squares, row) => (
          <div key={row} role="row">
            {squares.map((square, column) => drawSquare(square, row, column))}
          </div>
        ))}
      </div>
      <p id={hintId} className="unseen">
        {text.keys}
      </p>
      {held?.promotingOn && (
        <Promotion
          moves={movesTo(held.promotingOn)}
          choose={(move) => {
            setHand({ fen, from: held.from });
            if (move) mover?.play(move);
          }}
        />
      )}
    </>
  );
}
