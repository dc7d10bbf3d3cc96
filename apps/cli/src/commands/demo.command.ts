import type { Command } from 'commander';
import { commandEnvironment } from '../command-environment.js';
import { connect } from '../remote/connect.js';
import { remoteCommand } from '../remote/remote-command.js';
import { counted, type OutputOptions, show, table } from '../terminal/output.js';

export function demoCommand(program: Command): void {
  remoteCommand(program, 'demo', 'add sparring players, and have them play every game', ['demo']).action(
    async (options: OutputOptions) => {
      const { runDemo } = await import('../demo/run-demo.js');
      const url = commandEnvironment().DUELOG_URL;
      const summary = await runDemo(await connect(['DUELOG_ADMIN_KEY']), url);
      show(options, summary, [
        `${counted(summary.players.length, 'sparring player')} have played. Meet them at ${url}`,
        ...(summary.liveMatchId ? [`Two are still at chess: ${url}/matches/${summary.liveMatchId}`] : []),
        ...summary.tournaments.map(({ id, name }) => `${name}: ${url}/tournaments/${id}`),
        '',
        ...table([['Game', 'Matches'], ...Object.entries(summary.matches)]),
      ]);
    },
  );
}
