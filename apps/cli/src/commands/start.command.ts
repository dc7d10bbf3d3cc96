import type { Command } from 'commander';

export function startCommand(program: Command): void {
  program
    .command('start')
    .description('run everything, providing MongoDB unless MONGODB_URL is set')
    .option('--cluster', 'run a process for each service, providing Kafka unless KAFKA_BROKERS is set')
    .action(async ({ cluster = false }: { cluster?: boolean }) => {
      const { runUntilStopped } = await import('../running/lifetime.js');
      const { startStack } = await import('../running/start-stack.js');
      await runUntilStopped((lifetime) => startStack({ cluster }, lifetime));
    });
}
