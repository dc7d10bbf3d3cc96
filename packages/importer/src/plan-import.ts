import type { Duelog } from '@duelog/client';
import { foldNickname } from '@duelog/contracts/same-name';
import type { Problem } from '@duelog/table-reader';
import { batchesOf, type Progress } from './batches.js';
import { cached } from './cached.js';
import { type Change, compareWithRecorded } from './changes.js';
import { dayOf } from './dates.js';
import { findLookalikes } from './lookalikes.js';
import type { Reading } from './read-results.js';
import { type Member, Roster } from './roster.js';
import { RowKeys } from './row-keys.js';
import type { PlayedRow } from './row-reader.js';
import { problem } from './sentences.js';
import { isPlaceholder } from './words.js';

const KEYS_PER_REQUEST = 500;
const MAX_KNOWN_NAMES = 10_000;

type Asking = Pick<Duelog, 'findNames' | 'findKeys' | 'listEnded' | 'getMatch' | 'getBoard' | 'each'>;

export interface PlanOptions {
  createPlayers?: boolean;
  /** Rows that seem changed edit their matches. */
  editChanged?: boolean;
  /** These rows, or all, are new games however much they look like recorded ones. */
  newRows?: number[] | true;
}

/** What an import would do. With any problem, it does nothing. */
export interface Plan {
  game: string;
  roster: Roster;
  /** Every row that is a game, in the order of play. */
  rows: PlayedRow[];
  /** Those of them to record. */
  missing: PlayedRow[];
  changes: Change[];
  strangers: Member[];
  /** New names that may be another player's, and so may want a merge. */
  lookalikes: { name: string; similar: string }[];
  skipped: Problem[];
  problems: Problem[];
  warnings: Problem[];
}

/** Finds, without writing, which rows Duelog lacks, and all that the operator should know about them. */
export async function planImport(
  duelog: Asking,
  game: string,
  reading: Reading,
  options: PlanOptions,
  progress?: Progress,
): Promise<Plan> {
  const roster = await Roster.of(reading.rows, duelog);
  const { rows, skipped, problems } = sortByPlayers(reading, roster);
  const { recognised, latestRatedAt } = await findRecorded(duelog, game, rows, roster, progress);

  const unknown = rows.filter((row) => !recognised.has(row));
  const { newRows = [] } = options;
  const surelyNew = new Set(newRows === true ? [] : newRows);
  const compared = await compareWithRecorded(duelog, {
    game,
    roster,
    recognised,
    missing: unknown.filter(({ row }) => !surelyNew.has(row)),
  });
  const changes = newRows === true ? [] : compared.changes;
  const changed = new Set(changes.map(({ played }) => played));
  const unrecorded = unknown.filter((row) => !compared.found.has(row));
  const missing = unrecorded.filter((row) => !changed.has(row));

  const strangers = roster.strangersIn(unrecorded);
  const lookalikes = await lookalikesOf(duelog, strangers, rows);
  const similarTo = new Map(lookalikes.map(({ name, similar }) => [name, similar]));
  const allProblems = [
    problems,
    newRows === true ? [] : compared.problems,
    options.editChanged ? [] : changes.map(({ problem }) => problem),
    options.createPlayers
      ? []
      : strangers.map(({ nickname, row }) => problem({ row }, 'stranger', nickname, similarTo.get(nickname))),
    missing.flatMap((row) =>
      roster.sidesOf(row).flatMap(({ banned, nickname }) => (banned ? problem(row, 'banned', nickname) : [])),
    ),
  ];

  const latestDay = dayOf(latestRatedAt ?? '');
  const older = missing.filter(({ playedAt }) => dayOf(playedAt) < latestDay).length;
  const mayBeGarbled =
    reading.guessedEncoding === 'windows-1252' &&
    strangers.some(({ nickname }) => /\P{ASCII}/u.test(nickname));
  const warnings = [
    mayBeGarbled ? [problem({}, 'guessedEncoding', 'Windows-1252')] : [],
    missing.length > 0 ? reading.warnings : [],
    compared.warnings,
    older > 0 && (await duelog.getBoard({ game })).ratingOrder !== 'played'
      ? [problem({}, 'olderRows', older, latestDay)]
      : [],
  ].flat();
  return {
    game,
    roster,
    rows,
    missing,
    changes,
    strangers,
    lookalikes,
    skipped: byRow(skipped),
    problems: byRow(allProblems.flat()),
    warnings,
  };
}

const byRow = (problems: Problem[]) => problems.sort((a, b) => (a.row ?? 0) - (b.row ?? 0));

/** Takes out the rows that prove to be no game, or a mistake, once it is known who their names are. */
function sortByPlayers(reading: Reading, roster: Roster) {
  const [skipped, problems] = [[...reading.skipped], [...reading.problems]];
  const placeholders = new Set(
    roster.strangersIn(reading.rows).filter(({ nickname }) => isPlaceholder(nickname)),
  );
  const rows = reading.rows.filter((row) => {
    const [first, second] = roster.sidesOf(row);
    const nobody = [first, second].find((member) => placeholders.has(member));
    if (nobody) skipped.push(problem(row, 'noOpponent', nobody.nickname));
    else if (first === second || (first.ownId && first.ownId === second.ownId))
      problems.push(problem(row, 'onePlayer', ...row.players));
    else if (first.id && first.id === second.id) skipped.push(problem(row, 'merged', ...row.players));
    else return true;
    return false;
  });
  return { rows, skipped, problems };
}

async function findRecorded(
  duelog: Asking,
  game: string,
  rows: PlayedRow[],
  roster: Roster,
  progress?: Progress,
) {
  const keys = new RowKeys(game);
  const recognised = new Map<PlayedRow, string>();
  const amongMembers = rows.filter((row) => roster.ownIdsOf(row));
  for (const [batch, done] of batchesOf(amongMembers, KEYS_PER_REQUEST)) {
    progress?.('comparing', done, amongMembers.length);
    const rowOf = new Map(batch.map((row) => [keys.next(row, roster.ownIdsOf(row)!), row]));
    for (const { externalId, matchId } of (await duelog.findKeys({ game, externalIds: [...rowOf.keys()] }))
      .items)
      recognised.set(rowOf.get(externalId)!, matchId);
  }
  return { recognised, ...(await duelog.findKeys({ game, externalIds: [] })) };
}

async function lookalikesOf(duelog: Asking, strangers: Member[], rows: PlayedRow[]) {
  if (strangers.length === 0) return [];
  const known: string[] = [];
  for await (const { nickname } of duelog.each('listPlayers'))
    if (known.push(nickname) >= MAX_KNOWN_NAMES) break;
  const fold = cached(foldNickname);
  const pairOf = (...names: string[]) => names.map(fold).sort().join('\n');
  const pairs = new Set(rows.map(({ players }) => pairOf(...players)));
  return findLookalikes(
    strangers.map(({ nickname }) => nickname),
    known,
    (name, other) => pairs.has(pairOf(name, other)),
  );
}
