// All that the game server has to do with Duelog: hear of pairings, identify players and report results.
import { createClient, isProblem } from 'duelog/client';
import { move, newBoard } from './tic-tac-toe.js';

const GAME = 'tic-tac-toe';
/** Worth waiting for as long as a match may last: by then Duelog has aborted it. */
const PATIENTLY = { retries: 100, retryForMs: 600_000 };

export class Referee {
  #duelog;
  #tell;
  /** The open tables, under the ids of both their players. Duelog puts a player in one match at most. */
  #tables = new Map();

  /** `tell(playerId, message)` reaches a player, if they are connected. */
  constructor({ url, key }, tell) {
    this.#duelog = createClient({ url, key });
    this.#tell = tell;
  }

  /** Follows the feed for good. The SDK reconnects, and resumes after the last event. */
  async followMatches() {
    let recovery;
    const feed = this.#duelog.feed({
      game: GAME,
      // The feed starts from now, so the matches under way are listed once it is open. None falls between.
      onOpen: () => {
        console.log('Following the feed.');
        recovery ??= this.#reopenTables();
      },
      onDrop: () => console.log('Lost the feed. Trying again.'),
    });
    for await (const { data: match } of feed) {
      await recovery;
      if (match.status === 'playing') this.#open(match);
      else this.#close(match);
    }
  }

  /** The player whose access token this is, or undefined. */
  async identify(accessToken) {
    try {
      return (await this.#duelog.verifySession({ accessToken })).player;
    } catch (error) {
      if (isProblem(error, 'token_invalid', 'invalid_request')) return undefined;
      throw error;
    }
  }

  showTable(playerId) {
    const table = this.#tables.get(playerId);
    if (!table) return;
    const side = table.players.findIndex(({ id }) => id === playerId) + 1;
    this.#tell(playerId, {
      type: 'table',
      matchId: table.matchId,
      players: table.players,
      side,
      ...table.board,
    });
  }

  async play(playerId, cell) {
    const table = this.#tables.get(playerId);
    const board = table && move(table.board, table.players[0].id === playerId ? 1 : 2, cell);
    if (!board) return this.#tell(playerId, { type: 'refused', reason: 'You cannot make that move now.' });
    table.board = board;
    for (const { id } of table.players) this.showTable(id);
    if (board.result === null) return;
    try {
      const report = { id: table.matchId, result: board.result, data: { cells: board.cells } };
      await this.#duelog.reportResult(report, PATIENTLY);
    } catch (error) {
      // A player conceded or was banned first. The feed tells how the match ended.
      if (!isProblem(error, 'match_over')) throw error;
    }
  }

  async #reopenTables() {
    for await (const match of this.#duelog.each('listMatches', { game: GAME, status: 'playing' }, PATIENTLY))
      this.#open(match);
  }

  #open({ id: matchId, sides }) {
    const players = sides.map(({ player }) => player);
    if (this.#tables.get(players[0].id)?.matchId === matchId) return;
    const table = { matchId, players, board: newBoard() };
    for (const { id } of players) {
      this.#tables.set(id, table);
      this.showTable(id);
    }
  }

  #close({ id: matchId, sides, status, winner }) {
    for (const { player } of sides) {
      if (this.#tables.get(player.id)?.matchId !== matchId) continue;
      this.#tables.delete(player.id);
      this.#tell(player.id, { type: 'over', matchId, status, winner });
    }
  }
}
