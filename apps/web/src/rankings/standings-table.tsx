import type { Standing } from '@duelog/client';
import { useViewer } from '../api/duelog.js';
import { formatDay } from '../language/formats.js';
import { words } from '../language/words.text.js';
import { PlayerLink } from '../ui/player-link.js';
import { REVEALED } from '../ui/reveal.js';
import { text } from './rankings.text.js';
import './rankings.css';

export type Column = 'wins' | 'losses' | 'draws' | 'rating' | 'score';

export function figureOf(standing: Standing, column: Column): string {
  const figure = Math.round(standing[column] ?? 0);
  return column === 'rating' && standing.provisional ? `${figure}?` : String(figure);
}

export const Rank = ({ rank }: { rank: number }) => (
  <span className="rank figure" data-rank={rank}>
    {rank}
  </span>
);

export function StandingsTable({
  standings,
  columns,
  by,
  sought,
  showsLastPlayed,
}: {
  standings: Standing[];
  columns: Column[];
  by: Column;
  /** The player whose row was asked for. */
  sought?: string;
  showsLastPlayed?: boolean;
}) {
  const viewer = useViewer();
  const lookOf = (column: Column) => `number ${column === by ? 'figure' : 'muted wide-only'}`;
  if (standings.length === 0) return <p className="empty">{text.nobody}</p>;
  return (
    <table className="standings">
      <thead>
        <tr>
          <th>
            <span className="unseen">{text.rank}</span>
          </th>
          <th>{words.player}</th>
          {showsLastPlayed && <th className="muted wide-only">{text.lastPlayed}</th>}
          {columns.map((column) => (
            <th key={column} className={lookOf(column)}>
              {words[column]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {standings.map((standing) => {
          const isViewer = standing.player.id === viewer?.id;
          return (
            <tr
              key={standing.player.id}
              aria-current={isViewer}
              {...(standing.player.id === sought && REVEALED)}
            >
              <td>
                <Rank rank={standing.rank} />
              </td>
              <td>
                <PlayerLink player={standing.player} />{' '}
                {isViewer && <span className="badge">{text.you}</span>}
                <p className="muted record narrow-only">{words.record(standing)}</p>
              </td>
              {showsLastPlayed && (
                <td className="muted small wide-only">
                  {standing.lastPlayedAt && formatDay(standing.lastPlayedAt)}
                </td>
              )}
              {columns.map((column) => (
                <td key={column} className={lookOf(column)}>
                  {figureOf(standing, column)}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
