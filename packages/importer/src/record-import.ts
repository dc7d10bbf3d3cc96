import { type Duelog, type Input, isProblem } from '@duelog/client';
import type { Pair } from '@duelog/contracts';
import pLimit from 'p-limit';
import type { Progress } from './batches.js';
import type { Change } from './changes.js';
import type { Plan } from './plan-import.js';
import { RowKeys } from './row-keys.js';

/** Small enough that moves and other commands pass between two batches. */
const RESULTS_PER_BATCH = 500;
/** At three bytes each, these and one more row fit a request. */
const KEPT_CHARACTERS_PER_BATCH = 1_000_000;
const MAX_REQUESTS_AT_ONCE = 8;
const EDIT_REASON = 'The row was changed in the imported file';

type Writing = Pick<Duelog, 'register' | 'findNames' | 'editMatch' | 'correctResult' | 'recordResults'>;

/**
 * Carries out a plan that has no problems. If it breaks off, a new plan holds only what is left.
 * Gives the rebuild after which the boards show it all, unless they already do.
 */
export async function recordImport(duelog: Writing, plan: Plan, progress?: Progress) {
  const { game, roster, strangers, changes } = plan;
  let added = 0;
  await pLimit(MAX_REQUESTS_AT_ONCE).map(strangers, async (member) => {
    member.ownId = await addPlayer(duelog, member.nickname);
    progress?.('adding', ++added, strangers.length);
  });

  let rebuildId: string | undefined;
  for (const [done, change] of changes.entries()) {
    progress?.('editing', done, changes.length);
    rebuildId = (await editMatch(duelog, change)).rebuildId ?? rebuildId;
  }

  const keys = new RowKeys(game);
  const missing = new Set(plan.missing);
  const results: Input<'recordResults'>['results'] = [];

  let done = 0;
  let keptCharacters = 0;
  async function send() {
    progress?.('recording', done, missing.size);
    done += results.length;
    keptCharacters = 0;

    // One batch at a time, since ratings depend on the order.
    const answer = await duelog.recordResults({ results: results.splice(0), exactIds: true });
    rebuildId = answer.rebuildId ?? rebuildId;
  }
  for (const row of plan.rows) {
    // Every row is counted, or the second of two identical rows would take the key of the first.
    const players = roster.ownIdsOf(row)!;
    const externalId = keys.next(row, players);
    if (!missing.has(row)) continue;
    const data = row.kept === undefined ? undefined : (JSON.parse(row.kept) as Record<string, string>);
    results.push({ game, players, result: row.result, playedAt: row.playedAt, externalId, data });
    keptCharacters += row.kept?.length ?? 0;
    if (results.length === RESULTS_PER_BATCH || keptCharacters > KEPT_CHARACTERS_PER_BATCH) await send();
  }
  if (results.length > 0) await send();
  return rebuildId ?? null;
}

function editMatch(duelog: Writing, { matchId: id, edit }: Change) {
  const request = { id, reason: EDIT_REASON };
  if ('result' in edit) return duelog.correctResult({ ...request, ...edit });
  if ('playedAt' in edit) return duelog.editMatch({ ...request, ...edit });
  return duelog.editMatch({ ...request, players: edit.players.map(({ ownId }) => ownId) as Pair<string> });
}

async function addPlayer(duelog: Writing, nickname: string): Promise<string> {
  try {
    return (await duelog.register({ nickname })).id;
  } catch (error) {
    // Another run of the same file may have been quicker.
    const [found] = isProblem(error, 'nickname_taken')
      ? (await duelog.findNames({ names: [nickname] })).items
      : [];
    if (!found) throw error;
    return found.formerId ?? found.id;
  }
}
