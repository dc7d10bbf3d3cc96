import type { Game, Table } from '@duelog/client';
import { anyOf, pairsOf } from './chance.js';
import { unlessRefused } from './outfits.js';
import type { SparringPlayer } from './sparring-players.js';

const TABLES_PER_GAME = 2;
const MAX_TURNS = 120;

/** Chess lists no legal moves, so these two play Morphy's game at the Paris opera, of 1858. */
const OPERA_GAME = `e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7
  O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#`.split(/\s+/);

type Pair = [SparringPlayer, SparringPlayer];

function moveFor({ id }: Game, { turn, legalMoves }: Table): unknown {
  return legalMoves ? anyOf(legalMoves) : id === 'live-chess' ? OPERA_GAME[turn] : undefined;
}

/** Plays a few matches to their end, for the replays. Gives how many. */
export async function playAtTables(game: Game, players: SparringPlayer[]): Promise<number> {
  const played = await Promise.all(
    pairsOf(players)
      .slice(0, TABLES_PER_GAME)
      .map((pair) => playOut(game, pair)),
  );
  return played.filter(Boolean).length;
}

/** Leaves a match half played, in the pool with the most time, for the list of live matches. Gives its id. */
export async function leaveTableOpen(games: Game[], players: SparringPlayer[]): Promise<string | null> {
  const chess = games.find(({ id, kind }) => id === 'live-chess' && kind === 'hosted');
  const [pair] = pairsOf(players);
  const id = chess && pair && (await sitDown(chess, pair, chess.pools.find(({ clock }) => !clock)?.id));
  if (!id) return null;
  await playTurns(chess, pair, id, OPERA_GAME.indexOf('Nxb5'));
  return id;
}

async function playOut(game: Game, pair: Pair): Promise<boolean> {
  const id = await sitDown(game, pair);
  if (!id) return false;
  await playTurns(game, pair, id, MAX_TURNS);
  await unlessRefused(pair[1].client.resign({ id }));
  return true;
}

async function sitDown(
  { id: game }: Game,
  [first, second]: Pair,
  pool?: string,
): Promise<string | undefined> {
  const challenge = await unlessRefused(first.client.sendChallenge({ game, pool, opponent: second.id }));
  return challenge && (await unlessRefused(second.client.acceptChallenge({ id: challenge.id })))?.id;
}

async function playTurns(game: Game, pair: Pair, id: string, turns: number): Promise<void> {
  let last: Table | undefined = await pair[0].client.getTable({ id });
  while (last && last.turn < turns && last.toMove.length > 0) {
    const { client }: SparringPlayer = pair[last.toMove[0] === 1 ? 0 : 1];
    const table = await client.getTable({ id });
    const move = moveFor(game, table);
    last =
      move === undefined ? undefined : await unlessRefused(client.makeMove({ id, turn: table.turn, move }));
  }
}
