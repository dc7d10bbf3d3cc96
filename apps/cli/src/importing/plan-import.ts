import type { Duelog } from '@duelog/client';
import { counted } from '../terminal/output.js';
import { findRecorded, MAX_BANNED_ENTRIES } from './batches.js';
import { dayOf } from './dates.js';
import { Entries, type Entry } from './entries.js';
import type { Roster } from './roster.js';
import type { PlayedRow } from './row-reader.js';

const RESULTS = [0, 1, 2] as const;

interface Game {
  id: string;
  draws: boolean;
}

interface Candidate {
  played: PlayedRow;
  entry: Entry;
}

/** Finds, without writing, which rows Duelog lacks, and what the operator should know about them. */
export async function planImport(duelog: Duelog, game: Game, rows: PlayedRow[], roster: Roster) {
  const entries = new Entries(game.id);
  const candidates = rows.flatMap((played) => {
    const ids = roster.idsOf(played.players);
    return ids ? { played, entry: entries.next(played, ids) } : [];
  });
  const found = await findRecorded(
    duelog,
    candidates.map(({ entry }) => entry),
  );
  const refused = candidates.filter((_, index) => found.banned.has(index)).map(({ played }) => played);
  const latestDay = dayOf(found.latestRatedAt ?? (await latestRatedIn(duelog, game.id)));
  const matchIds = new Set(found.matchIds.values());
  const existing = new Set(
    candidates.filter((_, index) => found.matchIds.has(index)).map(({ played }) => played),
  );

  const warnings: string[] = [];
  // A comparison that was cut short says nothing about the later rows.
  const suspects =
    refused.length >= MAX_BANNED_ENTRIES
      ? []
      : candidates.filter(({ played }) => !existing.has(played) && dayOf(played.playedAt) <= latestDay);
  for (const { played, entry, match } of await editedTwins(duelog, game, suspects, entries)) {
    if (match.status === 'voided' || existing.has(played)) continue;
    const winnerId = entry.result === 0 ? undefined : entry.players[entry.result - 1];
    // The operator has corrected the match as well as the row.
    if (match.winner?.id === winnerId) {
      existing.add(played);
      matchIds.add(match.id);
    } else
      warnings.push(
        `Row ${played.row} counts as a new match, but match ${match.id} has its date and players with another ` +
          'result. If the row replaces that match, void it with `duelog void`.',
      );
  }

  const missing = rows.filter((played) => !existing.has(played));
  const late = missing.filter(({ playedAt }) => dayOf(playedAt) < latestDay).length;
  if (late > 0)
    warnings.push(
      `${counted(late, 'row is', 'rows are')} older than the latest rated match (${latestDay}). ` +
        'Ratings follow the order of recording, so they will differ from those of an import in date order.',
    );
  const banned = refused.filter((played) => !existing.has(played));
  return { missing: new Set(missing), matchIds, banned, warnings };
}

/** Recorded matches that the file does not hold, but that differ from one of its new rows only in their result. */
async function editedTwins(duelog: Duelog, game: Game, suspects: Candidate[], entries: Entries) {
  const probes = suspects.flatMap((suspect) =>
    RESULTS.filter((result) => result !== suspect.entry.result && (result !== 0 || game.draws)).map(
      (result) => ({
        ...suspect,
        probe: entries.next({ ...suspect.entry, result }, suspect.entry.players),
      }),
    ),
  );
  const { matchIds } = await findRecorded(
    duelog,
    probes.map(({ probe }) => probe),
  );
  const twins = [];
  for (const [index, suspect] of probes.entries()) {
    const id = matchIds.get(index);
    if (id) twins.push({ ...suspect, match: await duelog.getMatch({ id }) });
  }
  return twins;
}

/** A batch tells this too, but none can be sent while every row has a stranger. Empty if nothing is rated. */
async function latestRatedIn(duelog: Duelog, game: string): Promise<string> {
  const [first, second] = (await duelog.getLeaderboard({ board: game, limit: 2 })).items;
  if (!first || !second) return '';
  const probe = { playedAt: new Date(0).toISOString(), result: 1 } as const;
  const entry = new Entries(game).next(probe, [first.player.id, second.player.id]);
  return (await findRecorded(duelog, [entry])).latestRatedAt ?? '';
}
