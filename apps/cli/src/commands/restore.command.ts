import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { LOGS } from '@duelog/contracts';
import type { Command } from 'commander';
import { dataFolder, readRun } from '../data-folder.js';
import { CommandError } from '../failure.js';
import { runToEnd } from '../running/lifetime.js';
import { describeBackup } from '../stored-data/describe.js';

export function restoreCommand(program: Command): void {
  program
    .command('restore')
    .description('put a backup into a stopped installation')
    .argument('<file>', 'a file that duelog backup wrote')
    .option('--replace', 'discard the data that is there')
    .option('--dry-run', 'only check the file')
    .action(
      async (file: string, { replace = false, dryRun = false }: { replace?: boolean; dryRun?: boolean }) => {
        const { BackupFile, restore } = await import('@duelog/backup');
        const backup = await BackupFile.verify(file);
        if (dryRun) return console.log(`${file} is whole.\n${describeBackup(backup.summary)}`);

        const folder = dataFolder();
        if (readRun(folder))
          throw new CommandError(`Duelog is running on ${folder}. Stop it, and try again.`);

        const { openStoredData } = await import('../stored-data/open-stored-data.js');
        await runToEnd(async (lifetime) => {
          const { databases, kafka } = await openStoredData({ mayCreate: true }, lifetime);
          // A broker that is out of reach must fail the restore before it has changed anything.
          await kafka
            ?.topic('accounts')
            .exists()
            .catch((error: Error) => {
              throw new CommandError(`KAFKA_BROKERS cannot be used: ${error.message}`);
            });
          const emptyKafka = async () => {
            if (kafka) for (const source of LOGS) await kafka.topic(source).delete();
            else await rm(join(folder, 'kafka'), { recursive: true, force: true });
          };
          await restore(databases, backup, {
            replace,
            emptyKafka,
            warn: console.error,
            signal: lifetime.ending,
          });
        });
        console.log(
          `Restored ${file}. The next start rebuilds the views before it serves.\n${describeBackup(backup.summary)}`,
        );
      },
    );
}
