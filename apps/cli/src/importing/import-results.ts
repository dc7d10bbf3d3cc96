import { type Duelog, type Game, isProblem } from '@duelog/client';
import { kindOf } from '@duelog/contracts';
import type { Problem } from '@duelog/table-reader';
import { CommandError } from '../failure.js';
import { remark } from '../terminal/output.js';
import { badFile, quoted } from './bad-file.js';
import { findRecorded, record } from './batches.js';
import { Entries } from './entries.js';
import { planImport } from './plan-import.js';
import { ENCODING_ADVICE, type ReadingOptions, readResults } from './read-results.js';
import { Roster } from './roster.js';
import type { PlayedRow } from './row-reader.js';
import { formerMembersIn, meetingsIn, placeholdersIn } from './strangers.js';

const PLACEHOLDER_ADVICE = 'Remove those rows. If the name is a real one, add it with `duelog player add`.';
const BANNED_ADVICE = 'Remove those rows, or lift the ban with `duelog player unban`.';
const FORMER_MEMBER_ADVICE =
  "Their opponents' results would count twice. Rename a renamed member in the file, and remove a deleted one's " +
  'rows. If the players and their matches are really new, add --allow-old-rows.';

export interface ImportOptions extends ReadingOptions {
  game: string;
  createPlayers?: boolean;
  allowOldRows?: boolean;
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
  const { rows, guessedEncoding } = await readResults(file, game, options);
  const roster = await Roster.of(rows, duelog);
  const { strangers } = roster;
  const newPlayers = strangers.map(({ nickname }) => nickname);
  const mayBeGarbled = guessedEncoding && newPlayers.some((nickname) => /\P{ASCII}/u.test(nickname));
  const encodingAdvice = mayBeGarbled ? [ENCODING_ADVICE] : [];
  const refuseAny = (problems: Problem[], advice: string) => {
    if (problems.length > 0) throw badFile(file, problems, [advice, ...encodingAdvice].join(' '));
  };
  const refuseBanned = (banned: PlayedRow[]) => refuseAny(banned.map(bannedProblem), BANNED_ADVICE);

  refuseAny(
    rows.filter(({ players }) => roster.areOnePlayer(players)).map(selfMatchProblem),
    'Mend the names.',
  );
  refuseAny(placeholdersIn(rows, roster), PLACEHOLDER_ADVICE);
  if (!createPlayers) {
    const problems = strangers.map(({ nickname, row }) => ({
      row,
      message: `no player is called ${quoted(nickname)}.`,
    }));
    refuseAny(problems, 'Mend the names, or add --create-players.');
  }

  const plan = await planImport(duelog, game, rows, roster);
  // No dry run can hold a row with a stranger, so the members in such rows are asked about.
  const meetings = meetingsIn(rows, roster);
  const bannedIds = await roster.bannedAmong(new Set(meetings.map(({ memberId }) => memberId)));
  const withBanned = meetings.filter(({ memberId }) => bannedIds.has(memberId)).map(({ played }) => played);
  refuseBanned([...plan.banned, ...withBanned]);
  if (!options.allowOldRows)
    refuseAny(await formerMembersIn(duelog, game.id, rows, roster, plan), FORMER_MEMBER_ADVICE);

  const { missing } = plan;
  const warnings = [...encodingAdvice, ...plan.warnings];
  for (const warning of warnings) remark(`Warning: ${warning}`);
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
    const entryOf = new Map(rows.map((row) => [row, entries.next(row, roster.idsOf(row.players)!)]));
    // With a referee's key, a ban on a stranger's opponent shows only now.
    const { banned } = await findRecorded(
      duelog,
      meetings.map(({ played }) => entryOf.get(played)!),
    );
    refuseBanned(meetings.filter((_, index) => banned.has(index)).map(({ played }) => played));
    const toRecord = [...missing].map((row) => entryOf.get(row)!);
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

function selfMatchProblem({ row, players }: PlayedRow): Problem {
  return { row, message: `${players.map(quoted).join(' and ')} are one player.` };
}

function bannedProblem({ row, players }: PlayedRow): Problem {
  return {
    row,
    message: `${players.map(quoted).join(' or ')} is banned, so no new result of theirs counts.`,
  };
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
