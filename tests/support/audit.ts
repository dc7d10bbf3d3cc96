import { type Environment, runDuelog } from './duelog-process.js';

/** Runs `duelog audit --json`. `faults` lists all that keeps it from passing. */
export async function runAudit(env: Environment) {
  const { code, stdout, stderr } = await runDuelog(['audit', '--json'], { env });
  if (!stdout.startsWith('{')) throw new Error(`duelog audit gave no report (${code}): ${stderr}`);
  const report = JSON.parse(stdout);
  const faults = [report, ...report.checks].flatMap(({ examples = [], error }) => [
    ...examples,
    ...(error ? [error] : []),
  ]);
  const pending = report.checks.reduce((sum, check) => sum + check.pending, 0);
  return { code, faults, pending, ...report };
}
