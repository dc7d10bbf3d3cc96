import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { CommandError } from '../failure.js';
import { runToEnd } from '../running/lifetime.js';
import { describeBackup } from '../stored-data/describe.js';

export function backupCommand(program: Command): void {
  program
    .command('backup')
    .description('save one consistent point of all that cannot be rebuilt, running or stopped')
    .argument('<file>', 'the file to write')
    .option('--replace', 'replace the file if it exists')
    .action(async (file: string, { replace = false }: { replace?: boolean }) => {
      if (existsSync(file) && !replace)
        throw new CommandError(`${file} exists. Name another file, or add --replace.`);
      const { backUp } = await import('@duelog/backup');
      const { openStoredData } = await import('../stored-data/open-stored-data.js');
      const summary = await runToEnd(async (lifetime) => {
        const { databases } = await openStoredData({}, lifetime);
        const saving = backUp(databases, file, lifetime.ending);
        // An interrupted backup removes its draft.
        lifetime.atEnd(() => saving.catch(() => undefined));
        return saving;
      });
      console.log(
        `Saved ${file}. It holds password hashes and personal data: keep it private.\n${describeBackup(summary)}`,
      );
    });
}
