import { type Duelog, type Game, isProblem } from '@duelog/client';
import { kindOf } from '@duelog/contracts';
import {
  type Plan,
  planImport,
  type Problem,
  type Progress,
  quoted,
  type Reading,
  type ReadingOptions,
  recordImport,
} from '@duelog/importer';
import { readResults } from '@duelog/importer/read';
import { describeProblem } from '@duelog/table-reader';
import { readFromDisk } from '@duelog/table-reader/disk';
import { CommandError } from '../failure.js';
import { awaitBoards } from '../remote/follow-rebuild.js';
import { counted, remark } from '../terminal/output.js';
import { ProgressBar } from '../terminal/progress-bar.js';
import { adviceFor } from './advice.js';

const MAX_LINES_SHOWN = 1_000;

const STAGES = {
  comparing: 'Comparing',
  adding: 'Adding players',
  editing: 'Editing',
  recording: 'Recording',
};

export interface ImportOptions extends ReadingOptions {
  game: string;
  createPlayers?: boolean;
  editChanged?: boolean;
  newRows?: number[];
  allowOldRows?: boolean;
  dryRun?: boolean;
}

export interface ImportSummary {
  dryRun: boolean;
  recorded: number;
  existing: number;
  edited: number;
  skipped: { row?: number; message: string }[];
  newPlayers: string[];
  warnings: string[];
}

/** Checks the whole file, and only then adds its players and records the rows that Duelog lacks. */
export async function importResults(
  duelog: Duelog,
  file: string,
  options: ImportOptions,
): Promise<ImportSummary> {
  const { dryRun = false } = options;
  const game = await reportedGame(duelog, options.game);
  const reading = await readResults(await readFromDisk(file), game, options);
  const newRows = options.allowOldRows || options.newRows;
  const plan = await withProgress((progress) =>
    planImport(duelog, game.id, reading, { ...options, newRows }, progress),
  );
  const lineOf = ({ row, ...problem }: Problem) =>
    reading.isPgn && row
      ? describeProblem(`${file}, game ${row}`, problem)
      : describeProblem(file, { row, ...problem });

  for (const skipped of plan.skipped.slice(0, MAX_LINES_SHOWN)) remark(`Skipped ${lineOf(skipped)}`);
  if (plan.problems.length > 0) throw badFile(plan.problems, reading, lineOf);
  const warnings = warningsOf(plan);
  for (const warning of warnings.slice(0, MAX_LINES_SHOWN)) remark(`Warning: ${warning}`);
  if (!dryRun) await record(duelog, plan);

  const { rows, missing, changes, skipped, strangers } = plan;
  return {
    dryRun,
    recorded: missing.length,
    existing: rows.length - missing.length - changes.length,
    edited: changes.length,
    skipped: skipped.map(({ row, message }) => ({ row, message })),
    newPlayers: strangers.map(({ nickname }) => nickname),
    warnings,
  };
}

function badFile(
  problems: Problem[],
  { guessedEncoding }: Reading,
  lineOf: (problem: Problem) => string,
): CommandError {
  const lines = problems.slice(0, MAX_LINES_SHOWN).map(lineOf);
  const shown = lines.length < problems.length ? `, of which these are the first ${lines.length}` : '';
  const advice = new Set(problems.flatMap((problem) => adviceFor(problem) ?? []));
  if (guessedEncoding)
    advice.add(`The file was read as ${guessedEncoding}. If that is wrong, add --encoding.`);
  const verdict = `Nothing was recorded: the file has ${counted(problems.length, 'problem')}${shown}.`;
  return new CommandError([...lines, [verdict, ...advice].join(' ')].join('\n'));
}

function warningsOf({ warnings, lookalikes }: Plan): string[] {
  return [
    ...warnings.map((warning) => [warning.message, adviceFor(warning) ?? []].flat().join(' ')),
    ...lookalikes.map(
      ({ name, similar }) =>
        `The new name ${quoted(name)} is close to ${quoted(similar)}. If they are one player, merge them after the import: ` +
        `duelog merge ${quoted(name)} ${quoted(similar)} --reason "One player"`,
    ),
  ];
}

async function record(duelog: Duelog, plan: Plan): Promise<void> {
  const rebuildId = await withProgress((progress) => recordImport(duelog, plan, progress)).catch(
    (error: unknown) => {
      if (!isProblem(error)) throw error;
      throw new CommandError(
        `The import stopped part of the way: ${error.detail}\nRun it again to record the rest.`,
      );
    },
  );
  if (rebuildId !== null) await awaitBoards(duelog, rebuildId);
}

async function withProgress<Value>(work: (progress: Progress) => Promise<Value>): Promise<Value> {
  const bars = new Map<string, ProgressBar>();
  try {
    return await work((stage, done, total) => {
      if (!bars.has(stage)) bars.set(stage, new ProgressBar(STAGES[stage]));
      bars.get(stage)!.update(done, total);
    });
  } finally {
    for (const bar of bars.values()) bar.clear();
  }
}

async function reportedGame(duelog: Duelog, id: string): Promise<Game> {
  const choices: string[] = [];
  for await (const game of duelog.each('listGames')) {
    if (!kindOf(game).takesReports) continue;
    if (game.id === id) return game;
    choices.push(game.id);
  }
  throw new CommandError(
    `Results cannot be recorded for "${id}". The games that take them: ${choices.join(', ') || 'none'}.`,
  );
}
