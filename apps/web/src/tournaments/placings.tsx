import type { Placing, Tournament } from '@duelog/client';
import { useViewer } from '../api/duelog.js';
import { formatNumber } from '../language/formats.js';
import { words } from '../language/words.text.js';
import { text as rankingsText } from '../rankings/rankings.text.js';
import { Rank } from '../rankings/standings-table.js';
import { Coins } from '../ui/figures.js';
import { Loaded } from '../ui/loaded.js';
import { PlayerLink } from '../ui/player-link.js';
import { pointsText } from './notation.js';
import { usePlacings } from './queries.js';
import { text } from './tournaments.text.js';

/** As many as fit a phone. */
const MAX_NARROW_TIE_BREAKS = 2;

function Table({ tournament, placings }: { tournament: Tournament; placings: Placing[] }) {
  const viewer = useViewer();
  const hasStarted = tournament.round > 0;
  const tieBreaks = hasStarted ? tournament.tieBreaks : [];
  const lookOf = (index: number) => `number muted ${index < MAX_NARROW_TIE_BREAKS ? '' : 'wide-only'}`;
  return (
    <>
      <table className="standings" aria-label={text.views.standings}>
        <thead>
          <tr>
            <th>
              <span className="unseen">{rankingsText.rank}</span>
            </th>
            <th>{words.player}</th>
            <th className="number">{hasStarted ? text.points : words.rating}</th>
            {tieBreaks.map((name, index) => (
              <th key={name} className={lookOf(index)}>
                {text.tieBreaks[name][0]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {placings.map(({ player, rank, seed, points, rating, withdrawn, prize, tieBreaks: values }) => (
            <tr key={player.id} aria-current={player.id === viewer?.id}>
              <td>{hasStarted ? <Rank rank={rank} /> : seed}</td>
              <td>
                <PlayerLink player={player} /> {prize && <Coins amount={prize} />}{' '}
                {withdrawn && <span className="badge">{text.withdrawn}</span>}
              </td>
              <td className="number figure">{hasStarted ? pointsText(points) : Math.round(rating)}</td>
              {tieBreaks.map((name, index) => (
                <td key={name} className={lookOf(index)}>
                  {formatNumber(values[name])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="muted small">{tieBreaks.map((name) => text.tieBreaks[name].join(': ')).join(' · ')}</p>
    </>
  );
}

/** Before the start, the entrants by seed. */
export function Placings({ tournament }: { tournament: Tournament }) {
  return (
    <Loaded query={usePlacings(tournament)}>
      {(placings) =>
        placings.length > 0 ? (
          <Table tournament={tournament} placings={placings} />
        ) : (
          <p className="empty">{text.nobody}</p>
        )
      }
    </Loaded>
  );
}
