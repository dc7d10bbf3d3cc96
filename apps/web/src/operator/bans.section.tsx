import { Link } from 'wouter';
import { usePages } from '../api/queries.js';
import { formatMoment } from '../language/formats.js';
import { Paged } from '../ui/loaded.js';
import { Card } from '../ui/page.js';
import { PlayerName } from '../ui/player-link.js';
import type { Desk } from './desk.js';
import { text } from './operator.text.js';

export function BansSection({ admin }: Desk) {
  const bans = usePages(['admin', 'bans'], (cursor) => admin.listBans({ cursor }));
  return (
    <Card title={text.sections.bans}>
      <Paged query={bans} empty={text.noBans}>
        {(rows) => (
          <ul className="rows">
            {rows.map(({ player, reason, at }) => (
              <li key={player.id}>
                <Link className="match-row grow" href={`/operator/players?player=${player.id}`}>
                  <span className="grow">
                    <PlayerName player={player} />
                    <small className="muted">
                      {formatMoment(at)} · <bdi>{reason}</bdi>
                    </small>
                  </span>
                </Link>
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </Card>
  );
}
