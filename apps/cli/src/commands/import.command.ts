import { type Command, Option } from 'commander';
import type { ImportOptions, ImportSummary } from '../importing/import-results.js';
import { connect } from '../remote/connect.js';
import { remoteCommand } from '../remote/remote-command.js';
import { counted, listed, type OutputOptions, show } from '../terminal/output.js';

export function importCommand(program: Command): void {
  remoteCommand(program, 'import', 'record a spreadsheet of results, or whatever of it is still missing', [
    'import results.xlsx --game classic --create-players --dry-run',
    'import league.csv --game classic --columns player1=home,player2=away --date-order dmy',
  ])
    .argument('<file>', 'CSV or .xlsx, with date, player1, player2, and result, winner, or score1 and score2')
    .requiredOption('--game <id>', 'the game that was played')
    .option('--create-players', 'add the players that Duelog does not know')
    .option('--allow-old-rows', 'add them even if they seem to be deleted or renamed members')
    .option('--dry-run', 'check the file and count, but write nothing')
    .option('--columns <names>', "the file's own headers, as in player1=home,player2=away")
    .option('--sheet <name>', "the workbook's sheet, if several hold results")
    .option('--encoding <name>', 'the code page of a CSV that is not UTF-8, such as windows-1250')
    .addOption(new Option('--date-order <order>', 'how to read 01/02/24').choices(['dmy', 'mdy', 'ymd']))
    .addOption(
      new Option('--zero <meaning>', 'what a result of 0 means for player1').choices(['draw', 'loss']),
    )
    .action(async (file: string, options: OutputOptions & ImportOptions) => {
      const { importResults } = await import('../importing/import-results.js');
      const duelog = await connect(['DUELOG_ADMIN_KEY', 'DUELOG_REFEREE_KEY']);
      const summary = await importResults(duelog, file, options);
      show(options, summary, describe(summary));
    });
}

export function describe({ dryRun, recorded, existing, newPlayers }: ImportSummary): string[] {
  const matches = counted(recorded, 'match', 'matches');
  const players = counted(newPlayers.length, 'player');
  const done = dryRun
    ? `Would record ${matches} and add ${players}.`
    : `Recorded ${matches} and added ${players}.`;
  const counts =
    existing === 0 ? done : `${done} ${counted(existing, 'row was', 'rows were')} recorded before.`;
  return newPlayers.length === 0 ? [counts] : [counts, `New players: ${listed(newPlayers)}.`];
}
