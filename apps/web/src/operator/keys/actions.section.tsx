import { Link } from 'wouter';
import { usePages } from '../../api/queries.js';
import { formatMoment } from '../../language/formats.js';
import { nameOf } from '../../language/words.text.js';
import { Paged } from '../../ui/loaded.js';
import { Card } from '../../ui/page.js';
import { Toggles } from '../../ui/toggles.js';
import { useFilter } from '../../ui/use-filter.js';
import type { Desk } from '../desk.js';
import { text } from './keys.text.js';

const ROLES = ['admin', 'referee', 'scorer'] as const;

export function ActionsSection({ admin }: Desk) {
  const [chosen, choose] = useFilter('role');
  const role = ROLES.find((each) => each === chosen);
  const actions = usePages(['admin', 'actions', role], (cursor) => admin.listActions({ role, cursor }));
  return (
    <Card title={text.actions}>
      <Toggles
        label={text.role}
        options={[['', text.anyRole], ...Object.entries(text.roles)]}
        value={role ?? ''}
        choose={choose}
      />
      <Paged query={actions} empty={text.noActions}>
        {(rows) => (
          <ul className="rows">
            {rows.map(({ at, key, action, player, requestId }, index) => (
              <li key={index}>
                <Link
                  className="match-row grow"
                  href={`/operator/events?requestId=${encodeURIComponent(requestId)}`}
                >
                  <span className="grow">
                    <strong>{action}</strong> {player && <bdi>{nameOf(player)}</bdi>}
                    <small className="muted">
                      <bdi>{key.name ?? text.fromSettings}</bdi> · {text.roles[key.role]} · {formatMoment(at)}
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
