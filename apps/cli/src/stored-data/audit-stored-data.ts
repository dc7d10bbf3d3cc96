import { audit, type CheckReport, type Report } from '@duelog/audit';
import { BACKENDS } from '@duelog/contracts';
import { loadGames } from '@duelog/games';
import type { Lifetime } from '../running/lifetime.js';
import { loadApp } from '../running/load-app.js';
import { openStoredData } from './open-stored-data.js';

export async function auditStoredData(
  lifetime: Lifetime,
  onChecked?: (report: CheckReport) => void,
): Promise<Report> {
  const { settings, databases, kafka } = await openStoredData({ kafka: true }, lifetime);
  const subject = {
    databases,
    kafka,
    games: await loadGames(settings),
    services: (await Promise.all(BACKENDS.map(loadApp))).flatMap(({ service }) => service ?? []),
    signal: lifetime.ending,
  };
  const auditing = audit(subject, onChecked);
  // An interrupted replay has yet to drop its collections.
  lifetime.atEnd(() => auditing.catch(() => undefined));
  return auditing;
}
