import { type Duelog, type Game, isProblem } from '@duelog/client';
import { CommandError } from '../failure.js';
import { remark } from '../terminal/output.js';
import { badFile, quoted } from './bad-file.js';
import { record } from './batches.js';
import { Entries } from './entries.js';
import { planImport } from './plan-import.js';
import { type ReadingOptions, readResults } from './read-results.js';
import { Roster } from './roster.js';

export interface ImportOptions extends ReadingOptions {
  game: string;
  createPlayers?: boolean;
  dryRun?: boolean;
}

export interface ImportSummary {
  dryRun: boolean;
  recorded: number;
  existing: number;
  newPlayers: string[];
  warnings: string[];
}

/** Checks the whole file, and only then adds its players and records the rows that Duelog lacks. */
export async function importResults(
  duelog: Duelog,
  file: string,
  options: ImportOptions,
): Promise<ImportSummary> {
  const { createPlayers, dryRun = false } = options;
  const game = await reportedGame(duelog, options.game);
  const rows = await readResults(file, game, options);
  const roster = await Roster.of(rows, duelog);
  const { strangers } = roster;
  if (strangers.length > 0 && !createPlayers) {
    const problems = strangers.map(({ nickname, row }) => ({
      row,
      message: `no player is called ${quoted(nickname)}.`,
    }));
    throw badFile(file, problems, 'Mend the names, or add --create-players.');
  }

  const { missing, warnings } = await planImport(duelog, game, rows, roster);
  for (const warning of warnings) remark(`Warning: ${warning}`);
  const newPlayers = strangers.map(({ nickname }) => nickname);
  const summary = {
    dryRun,
    recorded: missing.size,
    existing: rows.length - missing.size,
    newPlayers,
    warnings,
  };
  if (dryRun) return summary;

  try {
    await roster.addStrangers();
    // Every row is counted, or the second of two identical rows would take the id of the first.
    const entries = new Entries(game.id);
    const toRecord = rows.flatMap((row) => {
      const entry = entries.next(row, roster.idsOf(row.players)!);
      return missing.has(row) ? entry : [];
    });
    const settled = await record(duelog, toRecord);
    if (!settled) remark('All is recorded, but the boards are still catching up. See `duelog status`.');
    return summary;
  } catch (error) {
    if (!isProblem(error)) throw error;
    throw new CommandError(
      `The import stopped part of the way: ${error.detail}\nRun it again to record the rest.`,
    );
  }
}

async function reportedGame(duelog: Duelog, id: string): Promise<Game> {
  const choices: string[] = [];
  for await (const game of duelog.each('listGames')) {
    if (game.resolved) continue;
    if (game.id === id) return game;
    choices.push(game.id);
  }
  throw new CommandError(
    `Results cannot be recorded for "${id}". The games that take them: ${choices.join(', ') || 'none'}.`,
  );
}
