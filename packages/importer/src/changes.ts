import type { Duelog, Match, Ref } from '@duelog/client';
import type { Pair, Result } from '@duelog/contracts';
import type { Problem } from '@duelog/table-reader';
import pLimit from 'p-limit';
import { groupBy } from './batches.js';
import { dayOf } from './dates.js';
import { looksAlike } from './lookalikes.js';
import type { Member, Roster } from './roster.js';
import type { PlayedRow } from './row-reader.js';
import { problem } from './sentences.js';

const MAX_LISTED_MATCHES = 500_000;
const MATCHES_PER_PAGE = 5_000;
const MAX_COMPARED_MATCHES = 5_000;
const MAX_NEIGHBOURS = 20;
const MAX_REQUESTS_AT_ONCE = 8;

/** A row that seems to be a recorded match with one thing changed, and the edit that would make the match agree. */
export interface Change {
  played: PlayedRow;
  matchId: string;
  problem: Problem;
  edit: { playedAt: string } | { players: Pair<Member> } | { result: Result };
}

interface Comparison {
  game: string;
  roster: Roster;
  /** The rows whose keys Duelog does not know. */
  missing: PlayedRow[];
  /** The matches that the other rows gave. */
  recognised: Map<PlayedRow, string>;
}

/** A row seen from a match: its players and its result in the order of the match's sides. */
interface Aligned {
  match: Match;
  sides: Pair<Member>;
  result: Result;
  /** The sides on which the two name different players. */
  differing: (0 | 1)[];
}

const isImported = ({ externalId }: Match) => externalId?.startsWith('import/') ?? false;
const playersOf = ({ sides }: Match) => sides.map(({ player }) => player) as Pair<Ref>;

/**
 * Compares the rows that have no known key with the game's matches that no row accounts for. A row with the same day,
 * players and result is that match: it was entered by hand, or edited along with the row. One that differs in only
 * one of these was probably changed in the file.
 */
export async function compareWithRecorded(
  duelog: Pick<Duelog, 'listEnded' | 'getMatch'>,
  comparison: Comparison,
) {
  const { roster, missing, recognised } = comparison;
  const outcome = {
    found: new Set<PlayedRow>(),
    changes: [] as Change[],
    problems: [] as Problem[],
    warnings: [] as Problem[],
  };
  if (missing.length === 0) return outcome;
  const { leftovers, neighbours, isCutShort } = await leftoversIn(duelog, comparison);
  if (isCutShort) outcome.warnings.push(problem({}, 'notCompared', MAX_COMPARED_MATCHES));

  const byDay = groupBy(leftovers, (match) =>
    playersOf(match).map(({ id }) => `${id} ${dayOf(match.endedAt!)}`),
  );
  const byPlayer = groupBy(
    leftovers.filter((match) => neighbours.has(match.id) && isImported(match)),
    (match) => playersOf(match).map(({ id }) => id),
  );
  const taken = new Set<Match>();

  /** Gives each row that is still open the first free match that fits it. */
  function pair(
    among: 'day' | 'neighbours',
    fits: (aligned: Aligned, played: PlayedRow) => boolean,
    take: (aligned: Aligned, played: PlayedRow) => void,
  ) {
    for (const played of open) {
      const sides = roster.sidesOf(played);
      const matches = sides.flatMap(
        ({ id = '' }) =>
          (among === 'day' ? byDay.get(`${id} ${dayOf(played.playedAt)}`) : byPlayer.get(id)) ?? [],
      );
      const aligned = matches
        .filter((match) => !taken.has(match))
        .map((match) => align(match, sides, played.result))
        .find((aligned) => fits(aligned, played));
      if (!aligned) continue;
      taken.add(aligned.match);
      open.delete(played);
      take(aligned, played);
    }
  }
  const open = new Set(missing);
  const isSame = ({ match, differing, result }: Aligned) => differing.length === 0 && result === match.result;
  const change = (played: PlayedRow, { id }: Match, problem: Problem, edit: Change['edit']) =>
    outcome.changes.push({ played, matchId: id, problem, edit });

  pair(
    'day',
    (aligned) => isSame(aligned) && ['referee', 'tournament'].includes(aligned.match.startedBy),
    ({ match }, played) => {
      outcome.found.add(played);
      if (!isImported(match)) outcome.warnings.push(problem({}, 'enteredByHand', played.row, match.id));
    },
  );
  // A file of which nothing is known may be another table's, or the next round's, so it needs more to go on.
  const isKnownFile = recognised.size + outcome.found.size > 0;
  pair(
    'day',
    ({ match, differing }) => isImported(match) && differing.length === 0,
    ({ match, result }, played) => {
      if (isKnownFile) change(played, match, problem(played, 'changedResult', match.id), { result });
      else outcome.warnings.push(problem({}, 'otherResult', played.row, match.id));
    },
  );
  pair(
    'day',
    ({ match, sides, result, differing: [side = 0] }) => {
      const [before, after] = [playersOf(match)[side].nickname, sides[side]];
      if (!isImported(match) || result !== match.result) return false;
      return before === null ? !after.id : isKnownFile || looksAlike(before, after.nickname);
    },
    ({ match, sides, differing: [side = 0] }, played) => {
      const [before, after] = [playersOf(match)[side].nickname, sides[side].nickname];
      if (before === null) outcome.problems.push(problem(played, 'deletedPlayer', after));
      else change(played, match, problem(played, 'changedName', match.id, before, after), { players: sides });
    },
  );
  // What was recorded just before this file is mostly last season, unless the row lies among the file's old ones.
  const lastKnownAt = [...recognised.keys()].at(-1)?.playedAt ?? '';
  const mayHaveMoved = ({ id, endedAt }: Match, { playedAt }: PlayedRow) =>
    neighbours.get(id) === 'within' ||
    dayOf(playedAt) <= dayOf(lastKnownAt) ||
    endedAt!.slice(4, 10) === playedAt.slice(4, 10);
  pair(
    'neighbours',
    (aligned, played) => isSame(aligned) && mayHaveMoved(aligned.match, played),
    ({ match }, played) => {
      const { playedAt } = played;
      change(
        played,
        match,
        problem(played, 'changedDate', match.id, dayOf(match.endedAt!), dayOf(playedAt)),
        { playedAt },
      );
    },
  );
  return outcome;
}

function align(match: Match, given: Pair<Member>, givenResult: Result): Aligned {
  const players = playersOf(match);
  const isTurned = given[0].id === players[1].id || given[1].id === players[0].id;
  const sides: Pair<Member> = isTurned ? [given[1], given[0]] : given;
  const result = (isTurned ? (3 - givenResult) % 3 : givenResult) as Result;
  return {
    match,
    sides,
    result,
    differing: ([0, 1] as const).filter((side) => sides[side].id !== players[side].id),
  };
}

/**
 * The unaccounted matches that are worth a look: those on the day of a missing row, and the `neighbours`, which were
 * recorded next to a recognised one and so probably came from this file.
 */
async function leftoversIn(
  duelog: Pick<Duelog, 'listEnded' | 'getMatch'>,
  { game, missing, recognised }: Comparison,
) {
  const newestFirst: { id: string; endedAt: string }[] = [];
  let cursor: string | undefined;
  do {
    const page = await duelog.listEnded({ game, cursor, limit: MATCHES_PER_PAGE });
    newestFirst.push(...page.items);
    cursor = page.nextCursor ?? undefined;
  } while (cursor && newestFirst.length < MAX_LISTED_MATCHES);

  const known = new Set(recognised.values());
  const days = new Set(missing.map(({ playedAt }) => dayOf(playedAt)));
  const reach = Math.min(missing.length, MAX_NEIGHBOURS);
  const firstKnown = newestFirst.findLastIndex(({ id }) => known.has(id));
  const neighbours = new Map<string, 'within' | 'before'>();
  const wanted = newestFirst.filter(({ id, endedAt }, index) => {
    if (known.has(id)) return false;
    if (newestFirst.slice(Math.max(0, index - reach), index + reach + 1).some((near) => known.has(near.id)))
      neighbours.set(id, index < firstKnown ? 'within' : 'before');
    return neighbours.has(id) || days.has(dayOf(endedAt));
  });
  const leftovers = await pLimit(MAX_REQUESTS_AT_ONCE).map(
    wanted.slice(0, MAX_COMPARED_MATCHES).reverse(),
    ({ id }) => duelog.getMatch({ id }),
  );
  return { leftovers, neighbours, isCutShort: wanted.length > MAX_COMPARED_MATCHES };
}
