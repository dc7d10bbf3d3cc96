import { isRefusal } from '@duelog/contracts';
import type { InstalledGame } from '@duelog/game-kit/installed';
import { pairTickets, type Waiting } from './pairing.js';
import { type Pool, poolOf } from './pools.js';

interface Queued extends Waiting {
  game: string;
  pool?: string;
  group?: string;
  expiresAtMs: number;
}

/** The tickets that can be paired with one another. */
export interface Line<Ticket> {
  game: InstalledGame;
  pool: Pool;
  group?: string;
  tickets: Ticket[];
}

/** Sorts tickets into their lines. One whose time is up, or whose game or pool is gone, has lapsed. */
export function linesOf<Ticket extends Queued>(
  tickets: Ticket[],
  findGame: (id: string) => InstalledGame | undefined,
  nowMs: number,
) {
  const lines = new Map<string, Line<Ticket>>();
  const lapsed: Ticket[] = [];
  for (const ticket of tickets) {
    const game = findGame(ticket.game);
    const pool = game && poolOf(game, ticket.pool);
    if (!game || !pool || isRefusal(pool) || ticket.expiresAtMs <= nowMs) {
      lapsed.push(ticket);
      continue;
    }
    const name = `${game.id}/${pool.id ?? ''}/${ticket.group ?? ''}`;
    if (!lines.has(name)) lines.set(name, { game, pool, group: ticket.group, tickets: [] });
    lines.get(name)!.tickets.push(ticket);
  }
  return { lines: [...lines.values()], lapsed };
}

/** The pairs of one round, and then each ticket that is left and has waited long enough for the bot. */
export function matchesOf<Ticket extends Waiting>(
  { pool: { botAfterSeconds }, tickets }: Line<Ticket>,
  nowMs: number,
): Ticket[][] {
  const pairs = pairTickets(tickets, nowMs);
  if (botAfterSeconds === null) return pairs;
  const paired = new Set(pairs.flat());
  const lone = tickets.filter(
    (ticket) => !paired.has(ticket) && nowMs - ticket.sinceMs >= botAfterSeconds * 1_000,
  );
  return [...pairs, ...lone.map((ticket) => [ticket])];
}
