import { SERVICES } from '@duelog/contracts';
import type { Command } from 'commander';
import { CommandError } from '../failure.js';

export function serveCommand(program: Command): void {
  program
    .command('serve')
    .description('run one service, with its settings and secrets from the environment')
    .argument('<service>', new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(SERVICES))
    .action(async (name: string) => {
      const { readSettings } = await import('@duelog/service-kit');
      const { runUntilStopped } = await import('../running/lifetime.js');
      const { startServices, withWebClient } = await import('../running/start-services.js');

      const service = SERVICES.find((known) => known === name);
      if (!service) throw new CommandError(`"${name}" is not a service. Choose from ${SERVICES.join(', ')}.`);
      const settings = readSettings(withWebClient(process.env), service);
      await runUntilStopped((lifetime) => startServices([service], settings, lifetime));
    });
}
