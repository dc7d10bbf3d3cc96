import type { Table } from '@duelog/client';
import type { Commands } from '../api/intents.js';
import { keepTable } from '../api/table.js';

export const isOwnMove = ({ side, toMove }: Table) => side !== null && toMove.includes(side);

/** A move names the turn that the player saw, so it is never played in a later one. */
export async function makeMove(api: Commands, { matchId, turn }: Table, move: unknown): Promise<void> {
  keepTable(await api.makeMove({ id: matchId, turn, move }));
}
