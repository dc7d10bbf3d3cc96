import type { ServiceHealth } from '@duelog/client';
import type { Command } from 'commander';
import { connectAsOperator, remoteCommand } from '../remote/remote-command.js';
import { type OutputOptions, show, table } from '../terminal/output.js';

export function statusCommand(program: Command): void {
  remoteCommand(program, 'status', "show each service's health and lag, and fail if one is unwell", [
    'status',
  ]).action(async (options: OutputOptions) => {
    const status = await (await connectAsOperator()).getStatus();
    const rows = status.services.map(({ service, healthy, head, sources }) => [
      service,
      healthy ? 'ok' : 'UNWELL',
      head,
      sources.map(({ source, lag }) => `${source} ${lag ?? '?'}`).join(', ') || null,
    ]);
    show(options, status, [
      ...table([['Service', 'Health', 'Commits', 'Lag'], ...rows]),
      ...status.services.flatMap(troublesOf),
      ...status.failedGames.map(
        ({ game, job, at, reason }) => `The game ${game} last failed at ${at}, in ${job}: ${reason}`,
      ),
    ]);
    if (!status.healthy) process.exitCode = 1;
  });
}

function troublesOf({ service, problems, sources }: ServiceHealth): string[] {
  const blockages = sources.flatMap(({ source, stuck }) =>
    stuck
      ? `stuck since ${stuck.since} on commit ${stuck.position} of ${source} (${stuck.events.join(', ')}): ${stuck.error}`
      : [],
  );
  return [...problems, ...blockages].map((trouble) => `${service}: ${trouble}`);
}
