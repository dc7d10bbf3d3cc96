import { randomBytes } from 'node:crypto';
import * as accounts from '@duelog/accounts';
import { audit, type CheckReport, type Report } from '@duelog/audit';
import * as battles from '@duelog/battles';
import { loadGames } from '@duelog/games';
import * as matchmaking from '@duelog/matchmaking';
import * as ranking from '@duelog/ranking';
import type { Lifetime } from '../running/lifetime.js';
import { openStoredData } from './open-stored-data.js';

export async function auditStoredData(
  lifetime: Lifetime,
  onChecked?: (report: CheckReport) => void,
): Promise<Report> {
  const { settings, databases, kafka } = await openStoredData({ kafka: true }, lifetime);
  const scratch = databases.beside(`audit_${randomBytes(4).toString('hex')}`);
  const subject = {
    databases,
    scratch,
    kafka,
    games: await loadGames(settings),
    services: [accounts.storage, matchmaking.storage, battles.storage],
    auditRanking: ranking.auditViews,
    signal: lifetime.ending,
  };
  const auditing = audit(subject, onChecked);
  // An interrupted replay may still be writing.
  lifetime.atEnd(() => scratch.dropDatabase());
  lifetime.atEnd(() => auditing.catch(() => undefined));
  return auditing;
}
