import {
  type EventData,
  MAX_NAMES_PER_PLAYER,
  type MergeTerms,
  type Refusal,
  refuse,
} from '@duelog/contracts';
import { hasWayIn, type Player } from './player.js';

type Load = (playerId: string) => Promise<Player>;

export function noSuchMerge(): Refusal {
  return refuse('not_found', 'No merge that stands has this id. GET /api/admin/merges lists them.');
}

/** A merged player must not be given a way in, nor be merged again. */
export function refuseMerged({ merge }: Player): Refusal | undefined {
  return merge
    ? refuse('already_merged', 'This player has been merged into another. Undo that first.')
    : undefined;
}

/** The player whom this one leads to. */
export async function survivorOf(player: Player, load: Load): Promise<Player> {
  return player.merge ? survivorOf(await load(player.merge.intoId), load) : player;
}

/** This player, and then all who were merged into them, directly or not. */
export async function groupOf(player: Player, load: Load): Promise<Player[]> {
  const merged = await Promise.all(player.mergedIds.map(async (id) => groupOf(await load(id), load)));
  return [player, ...merged.flat()];
}

export async function termsOfMerge(
  mergeId: string,
  from: Player,
  named: Player,
  load: Load,
): Promise<MergeTerms | Refusal> {
  const into = await survivorOf(named, load);
  const [fromGroup, intoGroup] = [await idsInGroup(from, load), await idsInGroup(into, load)];
  const refusal = refuseMerged(from);
  if (refusal) return refusal;
  if (from.id === into.id) return refuse('self_match', 'Both names lead to one player already.');
  if (hasWayIn(from))
    return refuse('can_log_in', 'The player who would go can log in. Merge the other into them instead.');
  if (from.ban) return refuse('player_banned', 'The player who would go is banned. Lift the ban first.');
  if (fromGroup.length + intoGroup.length > MAX_NAMES_PER_PLAYER)
    return refuse('too_many_names', `A player can have at most ${MAX_NAMES_PER_PLAYER} names.`);
  return { mergeId, playerId: from.id, intoId: into.id, fromGroup, intoGroup };
}

export async function termsOfUndoing(
  mergeId: string,
  from: Player,
  load: Load,
): Promise<EventData<'MergeWithdrawn'> | Refusal> {
  if (from.merge?.id !== mergeId) return noSuchMerge();
  const { intoId, noteId } = from.merge;
  const fromGroup = await idsInGroup(from, load);
  const all = await idsInGroup(await survivorOf(from, load), load);
  const intoGroup = all.filter((id) => !fromGroup.includes(id));
  return { mergeId, playerId: from.id, intoId, fromGroup, intoGroup, noteId };
}

async function idsInGroup(player: Player, load: Load): Promise<string[]> {
  return (await groupOf(player, load)).map(({ id }) => id);
}
