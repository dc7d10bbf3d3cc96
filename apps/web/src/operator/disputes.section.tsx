import { Link } from 'wouter';
import { useGameName, usePages } from '../api/queries.js';
import { formatMoment } from '../language/formats.js';
import { Choice } from '../ui/form.js';
import { Paged } from '../ui/loaded.js';
import { Card } from '../ui/page.js';
import { PlayerName } from '../ui/player-link.js';
import { useFilter } from '../ui/use-filter.js';
import type { Desk } from './desk.js';
import { text } from './operator.text.js';

export function DisputesSection({ admin }: Desk) {
  const gameName = useGameName();
  const [status, setStatus] = useFilter('status');
  const settled = status ? status === 'settled' : undefined;
  const disputes = usePages(['admin', 'disputes', settled], (cursor) =>
    admin.listDisputes({ settled, cursor }),
  );
  return (
    <Card title={text.sections.disputes}>
      <Choice
        label={text.status}
        options={[
          ['', text.any],
          ['unsettled', text.disputeStatuses.unsettled],
          ['settled', text.settled],
        ]}
        value={status ?? ''}
        onChange={({ target }) => setStatus(target.value)}
      />
      <Paged query={disputes} empty={text.noDisputes}>
        {(rows) => (
          <ul className="rows">
            {rows.map(({ matchId, game, sides, disputedAt, ...dispute }) => (
              <li key={matchId}>
                <Link className="match-row grow" href={`/operator/matches?match=${matchId}`}>
                  <div className="grow">
                    {sides.map(({ player, report, disputes: count }) => (
                      <p key={player.id}>
                        <PlayerName player={player} /> {report === 0 ? text.claimsDraw : text.claimsWin} ·{' '}
                        {text.disputeCount(count)}
                      </p>
                    ))}
                    <small className="muted">
                      {gameName(game)} · {formatMoment(disputedAt)} · {text.disputeStatuses[dispute.status]}
                    </small>
                  </div>
                </Link>
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </Card>
  );
}
