import type { ServiceHealth } from '@duelog/client';
import { useQuery } from '@tanstack/react-query';
import { formatMoment, formatNumber } from '../language/formats.js';
import { Confirmation } from '../ui/confirmation.js';
import { Facts } from '../ui/figures.js';
import { Loaded } from '../ui/loaded.js';
import { Card } from '../ui/page.js';
import { describeProblem } from '../api/problems.text.js';
import type { Desk } from './desk.js';
import { text } from './operator.text.js';

const STATUS_POLL_MS = 2_000;

function ServiceCard({ health, admin, follow }: Desk & { health: ServiceHealth }) {
  const { service, healthy, problems, head, sources } = health;
  const badge = (
    <span className={`badge ${healthy ? 'good' : 'bad'}`}>{healthy ? text.healthy : text.unhealthy}</span>
  );
  return (
    <Card title={service} aside={badge}>
      {problems.map((problem) => (
        <p key={problem} className="notice bad">
          {problem}
        </p>
      ))}
      {sources.map(
        ({ source, stuck }) =>
          stuck && (
            <p key={source} className="notice bad">
              {text.stuck(stuck.position, formatMoment(stuck.since))} <code>{stuck.events.join(', ')}</code>{' '}
              {stuck.error}
            </p>
          ),
      )}
      {sources.length > 0 && (
        <table>
          <thead>
            <tr>
              <th>{text.follows}</th>
              <th className="number">{text.lag}</th>
            </tr>
          </thead>
          <tbody>
            {sources.map(({ source, lag }) => (
              <tr key={source}>
                <td>{source}</td>
                <td className={`number figure ${lag === 0 ? 'good' : 'bad'}`}>
                  {lag === null ? '?' : formatNumber(lag)}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {service !== 'gateway' && (
        <div className="row spread">
          <Facts facts={head === null ? [] : [[text.head, formatNumber(head)]]} />
          <Confirmation
            look="small"
            label={`${text.rebuild} ${service}`}
            warning={text.rebuildWarning}
            send={async () => follow((await admin.startRebuild({ service })).id)}
          />
        </div>
      )}
    </Card>
  );
}

export function HealthSection(desk: Desk) {
  const status = useQuery({
    queryKey: ['admin', 'status'],
    queryFn: () => desk.admin.getStatus(),
    refetchInterval: STATUS_POLL_MS,
  });
  return (
    <Loaded query={status}>
      {({ healthy, services }) => (
        <>
          <p role="status" className={`notice ${healthy && !status.error ? 'good' : 'bad'}`}>
            {status.error ? describeProblem(status.error) : healthy ? text.allWell : text.notWell}
          </p>
          <div className="columns even">
            {services
              .toSorted((one, other) => other.sources.length - one.sources.length)
              .map((health) => (
                <ServiceCard key={health.service} health={health} {...desk} />
              ))}
          </div>
        </>
      )}
    </Loaded>
  );
}
