import { isRefusal, writeEvent } from '@duelog/contracts';
import { withConsequences } from '../domain/consequences.js';
import { enter, withdraw } from '../domain/entries.js';
import { gameBegan, gameCorrected, gameEnded } from '../domain/games.js';
import { placingRecords, roundRecord } from '../domain/records.js';
import { enterResult } from '../domain/results.js';
import { pairRound } from '../domain/rounds.js';
import { createTournament } from '../domain/set-up.js';
import { pairSwiss } from '../domain/swiss/pair-swiss.js';
import { tournamentStream } from '../domain/tournament.js';

export const GAME = { id: 'chess', name: 'Chess', kind: 'reported', draws: true, rulesVersion: 1, pools: [] };
export const NOW = '2026-01-01T00:00:00.000Z';

/** A tournament in memory, whose players are p1, p2 and so on by seed. Each step gives its events or its refusal. */
export class Cup {
  state = null;
  commits = [];
  #matches = 0;
  #battlesPosition = 0;

  constructor(request, players = 0, id = 'cup') {
    const events = createTournament(
      id,
      { game: GAME.id, play: 'recorded', ...request },
      () => GAME,
      Date.parse(NOW),
    );
    if (isRefusal(events)) throw new Error(events.detail);
    this.#commit(events);
    for (let seed = 1; seed <= players; seed++) this.enter(`p${seed}`, { rating: 3_000 - seed });
  }

  decide(decider, ...args) {
    return this.apply(decider(this.state, ...args));
  }

  apply(verdict) {
    return isRefusal(verdict) ? verdict : this.#commit(withConsequences(this.state, verdict));
  }

  enter(playerId, terms = {}) {
    return this.decide(enter, { playerId, rating: 1_500, ...terms });
  }

  withdraw(playerId, reason = 'request') {
    return this.decide(withdraw, playerId, reason);
  }

  async pair(pairings = undefined, round = this.state.rounds.length + 1) {
    return this.apply(await pairRound(this.state, { round, pairings }, pairSwiss));
  }

  result(board, result, more = {}) {
    const place = { round: this.state.rounds.length, board };
    return this.decide(enterResult, {
      ...place,
      result,
      game: GAME,
      newMatchId: `m${++this.#matches}`,
      ...more,
    });
  }

  /** Pairs a round and enters a result for each open board, in order. */
  async play(results, pairings = undefined) {
    await this.pair(pairings);
    for (const [index, { board }] of this.open().entries()) this.result(board, results[index]);
  }

  /** Battles opens the match of a board's last call. */
  begin(board, round = this.state.rounds.length) {
    return this.decide(gameBegan, this.leg(board, round), `m${++this.#matches}`);
  }

  /** Battles ends it. */
  end(board, result, ending = {}, round = this.state.rounds.length) {
    const matchId = this.round(round).pairings[board - 1].matchId ?? `m${++this.#matches}`;
    const stamp = { battlesPosition: ++this.#battlesPosition, decideBy: NOW };
    return this.decide(gameEnded, this.leg(board, round), { matchId, result, ...ending }, stamp);
  }

  /** The operator corrects or voids it. */
  correct(round, board, result) {
    return this.decide(gameCorrected, this.leg(board, round), {
      result,
      battlesPosition: ++this.#battlesPosition,
    });
  }

  leg(board, round = this.state.rounds.length) {
    return {
      id: this.state.id,
      round,
      board,
      leg: this.state.rounds[round - 1].boards[board - 1].games.length,
    };
  }

  round(round = this.state.rounds.length) {
    return roundRecord(this.state, round);
  }

  open() {
    return this.round().pairings.filter(({ status }) => status !== 'done');
  }

  /** Such as `p1-p3`, and `p5` for a bye. */
  boards(round = undefined) {
    return this.round(round).pairings.map(({ playerIds }) => playerIds.filter(Boolean).join('-'));
  }

  standings() {
    return placingRecords(this.state);
  }

  /** Such as `1 p2 2.5`. */
  table() {
    return this.standings().map(({ rank, playerId, points }) => `${rank} ${playerId} ${points}`);
  }

  #commit(events) {
    if (events.length === 0) return events;
    const stamp = { position: this.commits.push(events), at: NOW };
    for (const event of events) {
      writeEvent('tournaments', event);
      this.state = tournamentStream.evolve(this.state, event, stamp);
    }
    return events;
  }
}

export const typesOf = (events) => events.map(({ type }) => type);
