import type { Command } from 'commander';
import { describeFailure } from '../failure.js';
import { runToEnd } from '../running/lifetime.js';
import { describeCheck, describeVerdict } from '../stored-data/describe.js';

const EXIT_CODES = { passed: 0, failed: 1, unfinished: 2 };

export function auditCommand(program: Command): void {
  program
    .command('audit')
    .description('check the stored data against the promises, running or stopped')
    .option('--json', 'print one JSON report')
    .addHelpText('after', '\nExit code: 0 if it passed, 1 if a promise is broken, 2 if it could not finish.')
    .action(async ({ json = false }: { json?: boolean }) => {
      const { auditStoredData } = await import('../stored-data/audit-stored-data.js');
      try {
        const report = await runToEnd((lifetime) =>
          auditStoredData(lifetime, json ? undefined : (check) => console.log(describeCheck(check))),
        );
        console.log(json ? JSON.stringify(report, null, 2) : describeVerdict(report));
        process.exitCode = EXIT_CODES[report.status];
      } catch (cause) {
        const error = describeFailure(cause);
        if (json) console.log(JSON.stringify({ status: 'unfinished', error, checks: [] }, null, 2));
        process.stderr.write(`${error}\n`, () => process.exit(EXIT_CODES.unfinished));
      }
    });
}
