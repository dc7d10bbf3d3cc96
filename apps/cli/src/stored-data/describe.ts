import type { CheckReport, Report } from '@duelog/audit';
import type { Summary } from '@duelog/backup';

const MARKS = { passed: 'ok  ', failed: 'FAIL', unfinished: '??  ', skipped: '--  ' };

const VERDICTS = {
  passed: 'The audit passed.',
  failed: 'The audit FAILED. docs/runbook.md says what to do about each check.',
  unfinished: 'The audit could not finish. What it did check is sound.',
};

const counted = (count: number) => count.toLocaleString('en');

export function describeCheck(check: CheckReport): string {
  const { name, invariant, status, unit, checked, pending, violations, examples, error } = check;
  const extent =
    status === 'skipped'
      ? 'not in use'
      : `${unit}: ${counted(checked)}${pending > 0 ? `, pending: ${counted(pending)}` : ''}`;
  const details = [
    ...examples,
    ...(violations > examples.length ? [`…and ${counted(violations - examples.length)} more.`] : []),
    ...(error === undefined ? [] : [`The check broke off: ${error}`]),
  ];
  return [`${MARKS[status]}  ${name.padEnd(11)}  ${invariant} (${extent})`, ...details].join('\n        ');
}

export function describeVerdict({ status, checks }: Report): string {
  const isBehind = checks.some(({ pending }) => pending > 0);
  return `\n${VERDICTS[status]}${isBehind ? ' What is pending is stored, and running services will catch up with it.' : ''}`;
}

export function describeBackup({ takenAt, heads, sha256 }: Summary): string {
  const commits = Object.entries(heads).map(([source, head]) => `${source} ${counted(head)}`);
  return [`  Taken at  ${takenAt}`, `  Commits   ${commits.join(', ')}`, `  Checksum  ${sha256}`].join('\n');
}
