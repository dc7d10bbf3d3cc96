import type { CardLine, Placing, Tournament } from '@duelog/client';
import { nameOf, words } from '../language/words.text.js';
import { Loaded } from '../ui/loaded.js';
import { markOf, pointsText } from './notation.js';
import { usePlacings } from './queries.js';
import { text } from './tournaments.text.js';

/** A round robin has a column for each player, and a Swiss one for each round. */
function Table({ tournament, placings }: { tournament: Tournament; placings: Placing[] }) {
  const isGrid = tournament.format === 'round-robin';
  const rowOf = new Map<string | null, number>(placings.map(({ player }, index) => [player.id, index + 1]));
  const columns = Array.from(
    { length: isGrid ? placings.length : tournament.round },
    (_, index) => index + 1,
  );

  function entryOf(line: CardLine): string {
    if (isGrid) return markOf(line);
    if (line.side) return `${rowOf.get(line.opponentId)}${line.side === 1 ? 'a' : 'b'} ${markOf(line)}`;
    return line.kind === 'absent' ? '' : `${text.bye} ${markOf(line)}`;
  }
  const cellOf = (card: CardLine[], column: number) =>
    card
      .filter(({ opponentId, round }) => (isGrid ? rowOf.get(opponentId) : round) === column)
      .map(entryOf)
      .join(' ');

  return (
    <>
      <div className="scrolls" role="region" aria-label={text.views.crosstable} tabIndex={0}>
        <table className="crosstable">
          <thead>
            <tr>
              <th>{words.player}</th>
              <th>{text.points}</th>
              {columns.map((column) => (
                <th key={column}>{isGrid ? column : text.round(column)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {placings.map(({ player, points, card = [] }, index) => (
              <tr key={player.id}>
                <th scope="row">
                  <span className="muted">{index + 1}</span> <bdi>{nameOf(player)}</bdi>
                </th>
                <td className="figure">{pointsText(points)}</td>
                {columns.map((column) => (
                  <td key={column} data-own={isGrid && column === index + 1}>
                    {cellOf(card, column)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p className="muted small">{isGrid ? text.gridKey : text.byRoundKey}</p>
    </>
  );
}

export function Crosstable({ tournament }: { tournament: Tournament }) {
  const query = usePlacings(tournament, true);
  if (tournament.round === 0) return <p className="empty">{text.notPaired}</p>;
  return <Loaded query={query}>{(placings) => <Table tournament={tournament} placings={placings} />}</Loaded>;
}
