import type { Rebuild } from '@duelog/client';
import { BACKENDS } from '@duelog/contracts';
import { Argument, type Command } from 'commander';
import type { Environment } from '../data-folder.js';
import { connect } from '../remote/connect.js';
import { followRebuild } from '../remote/follow-rebuild.js';
import { connectAsOperator, remoteCommand } from '../remote/remote-command.js';
import { type OutputOptions, show } from '../terminal/output.js';

export function rebuildCommands(program: Command): void {
  remoteCommand(program, 'rebuild', "rebuild a service's views from the logs", [
    'rebuild ranking',
    'rebuild battles --no-wait',
  ])
    .addArgument(
      new Argument('<service>', 'ranking serves meanwhile; the others answer 503 until done').choices(
        BACKENDS,
      ),
    )
    .option('--no-wait', 'start it and return')
    .action(async (service: Rebuild['service'], options: OutputOptions & { wait: boolean }) => {
      const { isStoppedHere, withTemporaryStack } = await import('../running/temporary-stack.js');
      const rebuild = async (wait: boolean, env?: Environment) => {
        const duelog = await connect(['DUELOG_ADMIN_KEY'], { env });
        const started = await duelog.startRebuild({ service });
        return wait ? followRebuild(duelog, started.id) : started;
      };
      showRebuild(
        options,
        await (isStoppedHere() ? withTemporaryStack((env) => rebuild(true, env)) : rebuild(options.wait)),
      );
    });

  remoteCommand(program, 'progress', 'follow a rebuild until it is done', ['progress ranking-2'])
    .argument('<rebuild>', "the rebuild's id")
    .option('--no-wait', 'show where it stands and return')
    .action(async (id: string, options: OutputOptions & { wait: boolean }) => {
      const duelog = await connectAsOperator();
      showRebuild(options, await (options.wait ? followRebuild(duelog, id) : duelog.getRebuild({ id })));
    });
}

function showRebuild(options: OutputOptions, rebuild: Rebuild): void {
  const { id, status, processed, total, error } = rebuild;
  const standing = `Rebuild ${id}: ${status}, at ${processed} of ${total} commits.${error ? ` ${error}` : ''}`;
  show(options, rebuild, status === 'done' ? `Rebuild ${id} is done.` : standing);
  if (status === 'failed') process.exitCode = 1;
}
