// The rules of ranking, written again the slow and obvious way. It shares only Glicko-2's step with the service.
import { afterPeriod } from '../domain/glicko.js';
import { DAY_MS } from './events.js';

const dataOf = (events, type) => events.filter((event) => event.type === type).map(({ data }) => data);

export class Model {
  constructor(accounts, battles) {
    this.accounts = accounts;
    this.seasons = dataOf(battles, 'SeasonDefined');
    const corrections = dataOf(battles, 'MatchesCorrected');
    this.matches = dataOf(battles, 'MatchEnded').map((match) => {
      const correction = corrections.findLast(({ matchIds }) => matchIds.includes(match.matchId));
      const { result } = correction ?? match;
      const outcomes = { 0: ['draw', 'draw'], 1: ['win', 'loss'], 2: ['loss', 'win'] }[result];
      return {
        ...match,
        players: match.sides.map(({ playerId }) => playerId),
        outcomes: outcomes ?? Array(2).fill(correction ? 'voided' : 'aborted'),
        counts: result !== null && match.unrankedReason !== 'repeat_limit',
        ranked: result !== null && match.ranked,
      };
    });
  }

  board(board, by, seasonId) {
    const span = this.seasons.findLast((season) => season.seasonId === seasonId);
    const matches = this.matches.filter(
      ({ counts, game, endedAt }) =>
        counts && [game, 'overall'].includes(board) && (!span || (span.from <= endedAt && endedAt < span.to)),
    );
    const members =
      board === 'overall' && !span
        ? dataOf(this.accounts, 'PlayerRegistered').map(({ playerId }) => playerId)
        : [];
    const rows = [...new Set([...members, ...matches.flatMap(({ players }) => players)])]
      .filter((playerId) => playerId && this.isListed(playerId))
      .sort()
      .map((playerId) => {
        const { rating, deviation } = skillOf(playerId, matches);
        const rated = {
          rating: Math.round(rating),
          deviation: Math.round(deviation),
          provisional: deviation > 110,
        };
        return { playerId, ...tally(playerId, matches), ...(board !== 'overall' && rated) };
      })
      .sort((a, b) => b[by] - a[by]);
    return rows.map((row) => ({ rank: rows.findIndex((other) => other[by] === row[by]) + 1, ...row }));
  }

  history(playerId) {
    const entries = this.matches.flatMap(({ matchId, game, players, outcomes, ranked, endedAt }, index) => {
      const side = players.indexOf(playerId);
      if (side < 0) return [];
      const [before, after] = [index, index + 1].map((end) => this.matches.slice(0, end));
      const rating = (matches) =>
        Math.round(
          skillOf(
            playerId,
            matches.filter((match) => match.game === game),
          ).rating,
        );
      const scoreAfter = tally(playerId, after).score;
      return {
        ...{ matchId, game, opponentId: players[1 - side], outcome: outcomes[side], ranked, endedAt },
        ...{ scoreAfter, scoreChange: scoreAfter - tally(playerId, before).score },
        ...(ranked && { ratingBefore: rating(before), ratingAfter: rating(after) }),
      };
    });
    return entries.reverse();
  }

  isListed(playerId) {
    const types = this.accounts.filter(({ data }) => data.playerId === playerId).map(({ type }) => type);
    return !types.includes('PlayerDeleted') && types.at(-1) !== 'PlayerBanned';
  }
}

function tally(playerId, matches) {
  const count = (outcome, among) =>
    among.filter(({ players, outcomes }) => outcomes[players.indexOf(playerId)] === outcome).length;
  const ranked = matches.filter((match) => match.ranked);
  const score = 1000 + count('win', ranked) - count('loss', ranked);
  return {
    score,
    wins: count('win', matches),
    losses: count('loss', matches),
    draws: count('draw', matches),
  };
}

function skillOf(playerId, matches) {
  const fresh = { rating: 1500, deviation: 350, volatility: 0.06, endings: [] };
  const skills = {};
  for (const { players, outcomes, endedAt } of matches.filter(({ ranked }) => ranked)) {
    const nowMs = Date.parse(endedAt);
    const sides = players.map((player) => {
      const skill = { ...(skills[player] ?? fresh) };
      const lastMs = skill.endings.length > 0 ? Math.max(...skill.endings) : nowMs;
      for (let weekEndMs = lastMs + 7 * DAY_MS; weekEndMs <= nowMs; weekEndMs += 7 * DAY_MS) {
        skill.deviation = Math.min(Math.hypot(skill.deviation, skill.volatility * 173.7178), 350);
      }
      return skill;
    });
    for (const [side, player] of players.entries()) {
      const encounter = { opponent: sides[1 - side], points: { win: 1, draw: 0.5, loss: 0 }[outcomes[side]] };
      skills[player] = { ...afterPeriod(sides[side], [encounter]), endings: [...sides[side].endings, nowMs] };
    }
  }
  return skills[playerId] ?? fresh;
}
