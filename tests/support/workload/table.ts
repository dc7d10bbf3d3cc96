import assert from 'node:assert/strict';
import type { Random } from '@duelog/game-kit';
import { PASSWORD, uniqueName } from '../api.js';
import type { Caller } from './caller.js';

export const centsOf = (amount: string) => Math.round(Number(amount) * 100);

const RARITIES = [null, 'common', 'rare', 'ultra-rare'];

interface Character {
  level: number;
  /** How many there are of each `<rarity> <kind>`. */
  items: Record<string, number>;
  /** The rarity in use of each kind. */
  equipment: Record<string, string | null>;
}

/** What the acknowledged commands add up to for one player. */
export interface Regular {
  id: string;
  nickname: string;
  token: string;
  refreshToken: string;
  score: number;
  cents: number;
  ledgerLength: number;
  character?: Character;
  /** `<match id> <outcome>`, oldest first. */
  history: string[];
}

/** Two players whom nobody else plays with, so that the outcome of their every command is known exactly. */
export class Table {
  players: Regular[] = [];
  /** When the players' access tokens were issued. */
  refreshedAtMs = Date.now();
  /** What else must still be true at the end. */
  readonly lastingChecks: (() => Promise<void>)[] = [];

  constructor(
    readonly index: number,
    readonly caller: Caller,
    readonly random: Random,
    readonly keys: { adminKey: string; refereeKey: string },
    /** A random opponent is drawn among all who have a character, so only one table of a stack has any. */
    readonly duels: boolean,
  ) {}

  async seat(): Promise<void> {
    for (const side of ['jedi', 'sith']) {
      const player = { ...(await this.guest()), score: 1000, cents: 350_00, ledgerLength: 1, history: [] };
      this.players.push(player);
      await this.buy(player, String(this.players.length));
      if (this.duels) await this.createCharacter(player, side);
    }
  }

  async createCharacter(player: Regular, side: string): Promise<void> {
    const identity = { name: 'Kira', email: 'kira@example.com', side, saberColor: 'blue' };
    await this.caller.command(player.token, 'POST /me/character', identity);
    const equipment = { lightsaber: null, 'force-crystal': null, 'healing-crystal': null };
    player.character = { level: 1, items: {}, equipment };
  }

  asReferee(request: string, body?: unknown) {
    return this.caller.command(this.keys.refereeKey, request, body);
  }

  asAdmin(request: string, body?: unknown, options?: { endsWith202: boolean }) {
    return this.caller.command(this.keys.adminKey, request, body, options);
  }

  register() {
    return this.caller.command(undefined, 'POST /players', { nickname: uniqueName(), password: PASSWORD });
  }

  /** A further player, logged in, of whom the table keeps no count. */
  async guest() {
    const { id, nickname } = await this.register();
    return { id, nickname, ...(await this.logIn(nickname)) };
  }

  async logIn(nickname: string, password = PASSWORD) {
    const session = await this.caller.command(undefined, 'POST /sessions', { nickname, password });
    return { token: session.accessToken, refreshToken: session.refreshToken };
  }

  /** Gives the price in cents. */
  async buy(player: Regular, stefamonId: string): Promise<number> {
    const { price } = await this.caller.read(undefined, `/stefamons/${stefamonId}`);
    await this.caller.command(player.token, 'POST /me/stefamons', { stefamonId });
    this.notePayment(player, -centsOf(price));
    return centsOf(price);
  }

  notePayment(player: Regular, cents: number): void {
    player.cents += cents;
    player.ledgerLength++;
  }

  /** Adds an ended match to what is expected. */
  expectEnding(match): void {
    assert.notEqual(
      match.status,
      'playing',
      `Match ${match.id} was answered as settled before it had ended.`,
    );
    for (const [index, side] of match.sides.entries()) {
      const player = this.players.find(({ id }) => id === side.player.id);
      if (!player) continue;
      const outcome = { null: 'aborted', 0: 'draw', [index + 1]: 'win' }[match.result] ?? 'loss';
      player.history.push(`${match.id} ${outcome}`);
      if (match.ranked) player.score += { win: 1, loss: -1 }[outcome] ?? 0;
      for (const { coins, level, item } of match.rewards.filter(({ side }) => side === index + 1)) {
        if (coins) this.notePayment(player, centsOf(coins));
        if (level) player.character.level++;
        if (item) addItem(player.character, item);
      }
    }
  }

  /** Does the same, and reads it back. */
  async noteEnding(match): Promise<void> {
    this.expectEnding(match);
    for (const player of this.players.filter(({ id }) => match.sides.some((side) => side.player.id === id))) {
      await this.readBack(player);
      const { items } = await this.caller.read(undefined, `/players/${player.id}/matches?limit=1`);
      assert.deepEqual(
        items.map(historyLine),
        player.history.slice(-1),
        `The history of ${player.id} lacks an acknowledged match.`,
      );
    }
  }

  /** Promise 6: no waiting and no second look. With two gateways, this asks the one that did not answer last. */
  async readBack(player: Regular, currentMatchId: string | null = null): Promise<void> {
    const me = await this.caller.read(player.token, '/me');
    const character = player.character && characterOf(await this.caller.read(player.token, '/me/character'));
    const seen = {
      score: me.score,
      cents: centsOf(me.balance),
      character,
      currentMatchId: me.currentMatchId,
    };
    const expected = {
      score: player.score,
      cents: player.cents,
      character: player.character,
      currentMatchId,
    };
    assert.deepEqual(
      seen,
      expected,
      `Player ${player.id} is ${JSON.stringify(seen)}, but the acknowledged commands add up to ${JSON.stringify(expected)}.`,
    );
    this.caller.tally.readBack++;
  }

  /** Everything that was acknowledged is there, once, and nothing else. */
  async verify(): Promise<void> {
    for (const player of this.players) {
      await this.readBack(player);
      const history = await this.caller.readAll(undefined, `/players/${player.id}/matches`);
      assert.deepEqual(history.map(historyLine).reverse(), player.history);
      const ledger = await this.caller.readAll(player.token, '/me/ledger');
      assert.equal(ledger.length, player.ledgerLength, `The ledger of ${player.id} lost or gained entries.`);
      assert.equal(
        ledger.reduce((sum, { amount }) => sum + centsOf(amount), 0),
        player.cents,
      );
    }
    for (const check of this.lastingChecks) await check();
  }
}

/** A find is put on if it beats the item in use. */
function addItem({ items, equipment }: Character, { kind, rarity }): void {
  items[`${rarity} ${kind}`] = (items[`${rarity} ${kind}`] ?? 0) + 1;
  if (RARITIES.indexOf(rarity) > RARITIES.indexOf(equipment[kind])) equipment[kind] = rarity;
}

const characterOf = ({ level, items, equipment }): Character => ({
  level,
  items: Object.fromEntries(items.map(({ kind, rarity, count }) => [`${rarity} ${kind}`, count])),
  equipment: { ...equipment },
});

const historyLine = ({ matchId, outcome }) => `${matchId} ${outcome}`;
