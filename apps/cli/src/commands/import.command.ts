import { type Choices, type Column, COLUMNS } from '@duelog/importer/column-names';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { ImportOptions, ImportSummary } from '../importing/import-results.js';
import { connect } from '../remote/connect.js';
import { remoteCommand } from '../remote/remote-command.js';
import { counted, listed, type OutputOptions, show } from '../terminal/output.js';

export function importCommand(program: Command): void {
  remoteCommand(
    program,
    'import',
    'record a spreadsheet or PGN of results, or whatever of it is still missing',
    [
      'import results.xlsx --game classic --create-players --dry-run',
      'import league.csv --game classic --columns player1=home,player2=away --date-order dmy',
    ],
  )
    .argument(
      '<file>',
      'CSV, .xlsx, .xls, .ods or PGN, with a date, two players and an outcome for each game',
    )
    .requiredOption('--game <id>', 'the game that was played')
    .option('--create-players', 'add the players that Duelog does not know')
    .option('--edit-changed', 'edit the matches whose rows have changed since they were imported')
    .option('--new-rows <rows>', 'rows that are new games, though they look like recorded ones', rowNumbers)
    .option('--allow-old-rows', 'take all rows that seem changed, or of deleted members, for new games')
    .option('--dry-run', 'check the file and count, but write nothing')
    .option('--columns <names>', 'your own headers or positions, as in player1=home,player2=3', choices)
    .option('--keep [headers]', "store these columns, or all the others, as each match's data", listOf)
    .option('--order-by <header>', "the column that gives the order of a day's games")
    .option('--bottom-up', "a day's games were played from the bottom of the file upwards")
    .option('--default-date <date>', 'the date of rows that have none, as 2024-03-31')
    .option('--sheet <name>', "the workbook's sheet, if several hold results")
    .option('--encoding <name>', 'the encoding of a text file, such as windows-1250 or utf-16le')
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

const listOf = (text: string) =>
  text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);

function rowNumbers(text: string): number[] {
  if (!/^\d+(, ?\d+)*$/.test(text)) throw new InvalidArgumentError('Give row numbers, such as 4,17.');
  return listOf(text).map(Number);
}

function choices(text: string): Choices {
  const entries = listOf(text).map((choice) => {
    const [, name = '', header = ''] = /^(\w+)\s*=\s*(.*)$/.exec(choice) ?? [];
    if (COLUMNS.includes(name.toLowerCase() as Column)) return [name.toLowerCase(), header] as const;
    throw new InvalidArgumentError(
      `"${choice}" is not of the form player1=home. The columns are ${COLUMNS.join(', ')}.`,
    );
  });
  return Object.fromEntries(entries);
}

function describe({ dryRun, recorded, existing, edited, skipped, newPlayers }: ImportSummary): string[] {
  const matches = counted(recorded, 'match', 'matches');
  const players = counted(newPlayers.length, 'player');
  const done = dryRun
    ? `Would record ${matches} and add ${players}.`
    : `Recorded ${matches} and added ${players}.`;
  const counts = [
    done,
    edited > 0 && `${dryRun ? 'Would edit' : 'Edited'} ${counted(edited, 'match', 'matches')}.`,
    existing > 0 && `${counted(existing, 'row was', 'rows were')} recorded before.`,
    skipped.length > 0 && `${counted(skipped.length, 'row was', 'rows were')} skipped.`,
  ]
    .filter(Boolean)
    .join(' ');
  return newPlayers.length === 0 ? [counts] : [counts, `New players: ${listed(newPlayers)}.`];
}
