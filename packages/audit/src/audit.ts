import { messageOf } from '@duelog/async';
import { atOneMoment, readCut } from '@duelog/service-kit';
import { type Check, type Evidence, Findings, type Subject } from './check.js';
import { kafkaCheck } from './checks/kafka.check.js';
import { keysCheck } from './checks/keys.check.js';
import { logsCheck } from './checks/logs.check.js';
import { matchesCheck } from './checks/matches.check.js';
import { mergesCheck } from './checks/merges.check.js';
import { rankingCheck } from './checks/ranking.check.js';
import { rewardsCheck } from './checks/rewards.check.js';
import { seatsCheck } from './checks/seats.check.js';
import { snapshotsCheck } from './checks/snapshots.check.js';
import { tablesCheck } from './checks/tables.check.js';
import { tournamentsCheck } from './checks/tournaments.check.js';
import { viewsCheck } from './checks/views.check.js';
import { walletsCheck } from './checks/wallets.check.js';

const CHECKS = [
  logsCheck,
  keysCheck,
  kafkaCheck,
  matchesCheck,
  mergesCheck,
  tablesCheck,
  seatsCheck,
  walletsCheck,
  rewardsCheck,
  tournamentsCheck,
  snapshotsCheck,
  viewsCheck,
  rankingCheck,
];

export interface CheckReport extends Pick<Check, 'name' | 'invariant' | 'unit'>, Omit<Findings, 'violation'> {
  /** `unfinished` if the check broke off, for the reason in `error`. */
  status: 'passed' | 'failed' | 'unfinished' | 'skipped';
  error?: string;
}

export interface Report {
  status: 'passed' | 'failed' | 'unfinished';
  /** The last position of each log that was looked at. */
  heads: Record<string, number>;
  checks: CheckReport[];
}

export async function audit(subject: Subject, onChecked?: (report: CheckReport) => void): Promise<Report> {
  const cut = await atOneMoment(subject.databases, (moment) => readCut(subject.databases, moment));
  const checks: CheckReport[] = [];
  for (const check of CHECKS) {
    const report = await runCheck(check, { ...subject, cut });
    subject.signal.throwIfAborted();
    checks.push(report);
    onChecked?.(report);
  }
  const worst = (['failed', 'unfinished'] as const).find((bad) =>
    checks.some(({ status }) => status === bad),
  );
  const heads = Object.fromEntries(Object.entries(cut.logs).map(([source, { head }]) => [source, head]));
  return { status: worst ?? 'passed', heads, checks };
}

async function runCheck(check: Check, evidence: Evidence): Promise<CheckReport> {
  const { name, invariant, unit } = check;
  const findings = new Findings();
  if (check.isApplicable?.(evidence) === false)
    return { name, invariant, status: 'skipped', unit, ...findings };
  const error = await check.run(evidence, findings).then(() => undefined, messageOf);
  const status = findings.violations > 0 ? 'failed' : error === undefined ? 'passed' : 'unfinished';
  return { name, invariant, status, unit, ...findings, error };
}
