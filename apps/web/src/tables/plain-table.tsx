import { isTableOver, type Table } from '@duelog/client';
import { useState } from 'react';
import { SIDES } from '../matches/sides.js';
import { Button } from '../ui/button.js';
import { Field, Form, Submit } from '../ui/form.js';
import { readTyped, show } from '../ui/game-values.js';
import { useCommand } from '../ui/use-command.js';
import { isOwnMove, makeMove } from './moves.js';
import { PlainView } from './plain-view.js';
import { Seat } from './seat.js';
import { TableFrame, type TableProps } from './table-frame.js';
import { text } from './tables.text.js';
import { useReview } from './use-review.js';

const BLAME = { illegal_move: 'move' };

function describeMove(move: unknown): string {
  if (typeof move !== 'object' || move === null) return show(move);
  if (Array.isArray(move)) return move.map(show).join(', ');
  return Object.entries(move)
    .map(([name, value]) => `${name}: ${show(value)}`)
    .join(', ');
}

/** The last moves that were listed stay while the other side thinks, so that the keyboard keeps its place. */
function ListedMoves({ table }: { table: Table }) {
  const { send, isPending, marks } = useCommand('pickMove');
  const [moves, setMoves] = useState(table.legalMoves);
  if (table.legalMoves && table.legalMoves !== moves) setMoves(table.legalMoves);
  if (!moves) return null;
  return (
    <div className="row" role="group" aria-label={text.legalMoves}>
      {moves.map((move, index) => (
        <Button
          key={index}
          {...marks}
          disabled={isPending || !isOwnMove(table)}
          onClick={() => send((api) => makeMove(api, table, move))}
        >
          {describeMove(move)}
        </Button>
      ))}
    </div>
  );
}

/** A game may list only some of its moves, or none. */
function TypedMove({ table }: { table: Table }) {
  return (
    <Form
      command="typeMove"
      resets
      blame={BLAME}
      send={(api, value) => makeMove(api, table, readTyped(value('move')))}
    >
      <div className="row bottom">
        <Field label={text.typeMove} name="move" autoComplete="off" autoCapitalize="off" />
        <Submit disabled={!isOwnMove(table)}>{text.play}</Submit>
      </div>
    </Form>
  );
}

/** The table of a game that has no board of its own. */
export default function PlainTable(props: TableProps) {
  const { table } = props;
  const review = useReview(table);
  return (
    <TableFrame {...props} review={review}>
      <div className="seats">
        {SIDES.map((side) => (
          <Seat key={side} {...props} review={review} side={side} note={text.side(side)} />
        ))}
      </div>
      <div className="plain-view">
        <PlainView value={review.shown.view} />
      </div>
      {table.side && !isTableOver(table) && (
        <div className="choices stack">
          <ListedMoves table={table} />
          <TypedMove table={table} />
        </div>
      )}
    </TableFrame>
  );
}
