import type { Command } from 'commander';
import { connectAsOperator, remoteCommand } from '../remote/remote-command.js';
import { type OutputOptions, show, table } from '../terminal/output.js';

export function siteCommands(program: Command): void {
  remoteCommand(program, 'site', "show or set the site's name and the games on offer", [
    'site',
    'site --name "Riverside Chess Club" --offer chess blitz',
  ])
    .option('--name <name>', 'what the pages call the site')
    .option('--offer <games...>', 'offer these games, and hide the others')
    .action(async ({ name, offer, ...options }: OutputOptions & { name?: string; offer?: string[] }) => {
      const duelog = await connectAsOperator();
      if (name !== undefined || offer) await duelog.changeSite({ name, offeredGames: offer });
      const site = await duelog.getSiteSettings();
      const rows = site.games.map(({ id, name, offered, enabled }) => [
        id,
        name,
        offered ? 'yes' : enabled ? 'no' : 'no, by DUELOG_GAMES_ENABLED',
      ]);
      show(options, site, [site.name, ...table([['Game', 'Name', 'On offer'], ...rows])]);
    });

  remoteCommand(program, 'define-game', 'add a game that is played elsewhere, or change one', [
    'define-game table-tennis "Table tennis" --no-draws',
  ])
    .argument('<id>', 'lower-case letters, digits and hyphens')
    .argument('<name>')
    .option('--no-draws', 'it always has a winner')
    .option('--referee-only', 'players cannot report their own wins')
    .action(
      async (
        id: string,
        name: string,
        options: OutputOptions & { draws: boolean; refereeOnly?: boolean },
      ) => {
        const game = {
          id,
          name,
          draws: options.draws,
          results: options.refereeOnly ? 'referee' : 'players',
        } as const;
        await (await connectAsOperator()).defineGame(game);
        show(options, game, `Defined ${name}, with the id ${id}.`);
      },
    );
}
