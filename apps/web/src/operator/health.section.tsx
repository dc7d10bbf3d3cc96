import type { ServiceHealth } from '@duelog/client';
import { useQuery } from '@tanstack/react-query';
import { formatMoment, formatNumber } from '../language/formats.js';
import { words } from '../language/words.text.js';
import { Confirmation } from '../ui/confirmation.js';
import { Facts } from '../ui/figures.js';
import { Loaded } from '../ui/loaded.js';
import { Card } from '../ui/page.js';
import { describeProblem } from '../api/problems.text.js';
import type { Desk } from './desk.js';
import { text } from './operator.text.js';

const STATUS_POLL_MS = 2_000;
/** Longer than the gateway waits for a service. The next poll is the retry. */
const STATUS_PATIENCE = { retries: 0, timeoutMs: 8_000 };

function Findings({ health: { problems, sources } }: { health: ServiceHealth }) {
  return (
    <>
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
    </>
  );
}

function ServiceCard({
  health,
  isConfirmed,
  follow,
}: Desk & { health: ServiceHealth; isConfirmed: boolean }) {
  const { service, healthy, head } = health;
  const [tone, verdict] = !isConfirmed
    ? ['muted', words.unknown]
    : healthy
      ? ['good', text.healthy]
      : ['bad', text.unhealthy];
  return (
    <Card title={service} aside={<span className={`badge ${tone}`}>{verdict}</span>}>
      {isConfirmed && <Findings health={health} />}
      {service !== 'gateway' && (
        <div className="row spread">
          <Facts facts={head === null || !isConfirmed ? [] : [[text.head, formatNumber(head)]]} />
          <Confirmation
            command="rebuild"
            look="small"
            label={`${text.rebuild} ${service}`}
            warning={text.rebuildWarning}
            send={async (api) => follow((await api.startRebuild({ service })).id)}
          />
        </div>
      )}
    </Card>
  );
}

export function HealthSection(desk: Desk) {
  const status = useQuery({
    queryKey: ['admin', 'status'],
    queryFn: () => desk.admin.getStatus({}, STATUS_PATIENCE),
    refetchInterval: STATUS_POLL_MS,
  });
  return (
    <Loaded query={status}>
      {({ healthy, services, failedGames }) => (
        <>
          <p role="status" className={`notice ${healthy && !status.error ? 'good' : 'bad'}`}>
            {status.error ? describeProblem(status.error) : healthy ? text.allWell : text.notWell}
          </p>
          {failedGames.map(({ game, job, reason, at }) => (
            <p key={game} className="notice bad">
              {text.gameFailed(game, formatMoment(at))} <code>{job}</code> {reason}
            </p>
          ))}
          <div className="columns even">
            {services
              .toSorted((one, other) => other.sources.length - one.sources.length)
              .map((health) => (
                <ServiceCard key={health.service} health={health} isConfirmed={!status.error} {...desk} />
              ))}
          </div>
        </>
      )}
    </Loaded>
  );
}
