import type { Duelog } from '@duelog/client';
import { foldNickname } from '@duelog/contracts';
import { foldName, type Problem } from '@duelog/table-reader';
import { listed } from '../terminal/output.js';
import { quoted } from './bad-file.js';
import { dayOf } from './dates.js';
import type { Roster } from './roster.js';
import type { PlayedRow } from './row-reader.js';

const PLACEHOLDER =
  /^(bye|tb[acd]|walkover|forfeit|default|noshow|absent|vacant|none|nobody|unknown|folga|freilos|spielfrei)\d*$/;
/** In capitals or with a dot only, since Wo is a name. */
const WALKOVER = /^(WO|[Ww]\.[Oo])$/;

/** Strangers whose names say that nobody played. */
export function placeholdersIn(rows: PlayedRow[], roster: Roster): Problem[] {
  return roster.strangers
    .filter(({ nickname }) => PLACEHOLDER.test(foldName(nickname)) || WALKOVER.test(nickname))
    .map(({ nickname }) => problemWith(nickname, rows, 'stands for a missing player'));
}

/** The rows between a stranger and a member. */
export function meetingsIn(rows: PlayedRow[], roster: Roster) {
  return rows.flatMap((played) => {
    const [stranger, ...others] = played.players.filter((nickname) => !roster.idOf(nickname));
    const memberId = roster.idOf(played.players[0]) ?? roster.idOf(played.players[1]);
    return stranger && memberId && others.length === 0 ? { played, stranger, memberId } : [];
  });
}

/**
 * Strangers who seem to be deleted or renamed members. Their rows are older than rows that were imported before,
 * and on such a day the opponent has a match that no row accounts for. Old rows that were merely added lack that.
 */
export async function formerMembersIn(
  duelog: Duelog,
  game: string,
  rows: PlayedRow[],
  roster: Roster,
  plan: { missing: Set<PlayedRow>; matchIds: Set<string> },
): Promise<Problem[]> {
  const newestDay = dayOf(rows.findLast((played) => !plan.missing.has(played))?.playedAt ?? '');
  const older = rows.filter(({ playedAt }) => dayOf(playedAt) < newestDay);
  const meetings = meetingsIn(older, roster);
  const unaccounted = new Set<string>();
  for (const player of new Set(meetings.map(({ memberId }) => memberId))) {
    for await (const { id, endedAt } of duelog.each('listMatches', { player, game }))
      if (endedAt && !plan.matchIds.has(id)) unaccounted.add(`${player} ${dayOf(endedAt)}`);
  }
  const suspects = new Set(
    meetings
      .filter(({ played, memberId }) => unaccounted.has(`${memberId} ${dayOf(played.playedAt)}`))
      .map(({ stranger }) => foldNickname(stranger)),
  );
  return roster.strangers
    .filter(({ nickname }) => suspects.has(foldNickname(nickname)))
    .map(({ nickname }) =>
      problemWith(nickname, older, 'is no player now, but seems to have been imported before'),
    );
}

function problemWith(nickname: string, rows: PlayedRow[], fault: string): Problem {
  const key = foldNickname(nickname);
  const numbers = rows
    .filter(({ players }) => players.some((player) => foldNickname(player) === key))
    .map(({ row }) => row)
    .sort((a, b) => a - b);
  const place = numbers.length > 1 ? ` (rows ${listed(numbers)})` : '';
  return { row: numbers[0], message: `${quoted(nickname)} ${fault}${place}.` };
}
