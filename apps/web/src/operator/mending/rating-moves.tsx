import type { Preview, RatingMove } from '@duelog/client';
import { useGameName } from '../../api/queries.js';
import { formatChange } from '../../language/formats.js';
import { nameOf, words } from '../../language/words.text.js';
import { text } from './mending.text.js';
import './mending.css';

const MAX_SHOWN_MOVES = 10;

function changeOf({ before, after }: RatingMove): string {
  return before === null ? text.joins : after === null ? text.leaves : formatChange(after - before);
}

export function RatingMoves({ preview }: { preview?: Preview | null }) {
  const gameName = useGameName();
  if (!preview) return <p>{text.noPreview}</p>;
  if (preview.total === 0) return <p>{text.nobodyMoves}</p>;
  const moves = preview.moves.slice(0, MAX_SHOWN_MOVES);
  const hasSeveralGames = moves.some(({ game }) => game !== moves[0]?.game);
  return (
    <table className="rating-moves">
      <caption>
        {text.ratingsMove(preview.total)}. {preview.total > moves.length && text.largestShown}
      </caption>
      <thead>
        <tr>
          <th>{words.player}</th>
          <th className="number">{words.rating}</th>
          <th className="number">{text.change}</th>
        </tr>
      </thead>
      <tbody>
        {moves.map((move) => (
          <tr key={`${move.game}/${move.player.id}`}>
            <td>
              <bdi>{nameOf(move.player)}</bdi>
              {hasSeveralGames && <p className="muted small">{gameName(move.game)}</p>}
            </td>
            <td className="number">
              {move.before ?? '–'} → {move.after ?? '–'}
            </td>
            <td className="number figure">{changeOf(move)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
