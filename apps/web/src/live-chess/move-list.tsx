import { isTableOver, type Table } from '@duelog/client';
import { useEffect, useRef } from 'react';
import type { Review } from '../tables/use-review.js';
import { Button } from '../ui/button.js';
import { DownloadButton } from '../ui/download-button.js';
import { Loaded } from '../ui/loaded.js';
import { Card } from '../ui/page.js';
import { spellMove, text } from './live-chess.text.js';
import { useMoves } from './use-moves.js';

/** The SDK asks only for JSON and CSV. */
async function readPgn(matchId: string): Promise<Blob> {
  const answer = await fetch(`/api/matches/${matchId}/moves`, {
    headers: { accept: 'application/x-chess-pgn' },
  });
  if (!answer.ok) throw new Error(`The PGN was refused with ${answer.status}.`);
  return answer.blob();
}

function Moves({ moves, turn, seek }: { moves: string[]; turn: number; seek?: (turn: number) => void }) {
  const list = useRef<HTMLOListElement>(null);
  // scrollIntoView would move the page too, and the board with it.
  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>('[aria-current=true]');
    list.current?.scrollTo(0, (current?.offsetTop ?? 0) - list.current.clientHeight / 2);
  }, [turn, moves.length]);

  return (
    <ol ref={list} className="move-list" tabIndex={0} aria-label={text.moves}>
      {moves.map((san, index) => (
        <li
          key={index}
          aria-current={index + 1 === turn}
          data-number={index % 2 === 0 ? index / 2 + 1 : undefined}
        >
          {seek ? (
            <Button look="small quiet" onClick={() => seek(index + 1)}>
              {spellMove(san)}
            </Button>
          ) : (
            <span className="figure">{spellMove(san)}</span>
          )}
        </li>
      ))}
    </ol>
  );
}

/** Once the match has ended, each move leads to its position. */
export function MoveList({ table, review: { shown, playback } }: { table: Table; review: Review }) {
  const [{ matchId }, isOver] = [table, isTableOver(table)];
  const download = isOver && (
    <DownloadButton
      look="small"
      aria-label={text.downloadPgn}
      fileName={`${matchId}.pgn`}
      read={() => readPgn(matchId)}
    >
      {text.pgn}
    </DownloadButton>
  );
  return (
    <Card title={text.moves} aside={download}>
      <Loaded query={useMoves(table)}>
        {(moves) =>
          moves.length === 0 ? (
            <p className="empty">{text.noMoves}</p>
          ) : (
            <Moves
              key={String(isOver)}
              moves={moves}
              turn={shown.turn}
              seek={isOver ? playback.seek : undefined}
            />
          )
        }
      </Loaded>
    </Card>
  );
}
