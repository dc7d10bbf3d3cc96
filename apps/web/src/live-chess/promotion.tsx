import type { Move } from 'chess.js';
import { useId } from 'react';
import { PieceArt } from '../art/piece-art.js';
import { words } from '../language/words.text.js';
import { Button } from '../ui/button.js';
import { text } from './live-chess.text.js';

const PIECES = ['q', 'r', 'b', 'n'] as const;

const showModal = (dialog: HTMLDialogElement | null) => dialog?.showModal();

/** Asks which of a pawn's four moves to one square is meant. It gives none if the player thinks again. */
export function Promotion({ moves, choose }: { moves: Move[]; choose: (move?: Move) => void }) {
  const id = useId();
  return (
    <dialog
      ref={showModal}
      className="card"
      aria-labelledby={id}
      onClose={({ currentTarget }) =>
        choose(moves.find(({ promotion }) => promotion === currentTarget.returnValue))
      }
    >
      {/* The second half of a double click on the square may land on a piece. */}
      <form method="dialog" className="stack" onClick={(event) => event.detail > 1 && event.preventDefault()}>
        <h2 id={id}>{text.promote}</h2>
        <div className="promotions">
          {PIECES.map((type) => (
            <Button key={type} type="submit" value={type} aria-label={text.pieces[type]}>
              <PieceArt type={type} color={moves[0]?.color ?? 'w'} />
            </Button>
          ))}
        </div>
        <Button type="submit">{words.cancel}</Button>
      </form>
    </dialog>
  );
}
