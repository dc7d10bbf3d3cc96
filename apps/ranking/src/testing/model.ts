// The rules of ranking, written again the slow and obvious way. It shares only Glicko-2's step with the service.
import { afterPeriod } from '../domain/glicko.js';
import { DAY_MS } from './events.js';

const dataOf = (events, type) => events.filter((event) => event.type === type).map(({ data }) => data);

export class Model {
  constructor(accounts, battles, nowMs) {
    Object.assign(this, { accounts, battles, nowMs });
    const ids = new Set(dataOf(battles, 'SeasonDefined').map(({ seasonId }) => seasonId));
    this.seasons = [...ids]
      .map((id) => battles.findLast(({ data }) => data.seasonId === id))
      .flatMap(({ type, data }) => (type === 'SeasonDefined' ? data : []));
    const [corrections, edits] = [dataOf(battles, 'MatchesCorrected'), dataOf(battles, 'MatchEdited')];
    this.matches = dataOf(battles, 'MatchEnded').map((match) => {
      const correction = corrections.findLast(({ matchIds }) => matchIds.includes(match.matchId));
      const edit = edits.findLast(({ matchId }) => matchId === match.matchId);
      const players = (edit?.playerIds ?? match.sides.map(({ playerId }) => playerId)).map((id) =>
        this.whoIs(id),
      );
      const isAborted = !correction && match.result === null;
      const result = players[0] === players[1] ? null : (correction ?? match).result;
      const outcomes = { 0: ['draw', 'draw'], 1: ['win', 'loss'], 2: ['loss', 'win'] }[result];
      const { unrankedReason } = edit ?? match;
      return {
        ...match,
        endedAt: edit?.playedAt ?? match.endedAt,
        players,
        outcomes: outcomes ?? Array(2).fill(isAborted ? 'aborted' : 'voided'),
        counts: result !== null && [null, 'bot'].includes(unrankedReason),
        ranked: result !== null && unrankedReason === null,
      };
    });
  }

  board(board, { by, season, established }) {
    const span = this.seasons.find(({ seasonId }) => seasonId === season);
    const matches = this.matches.filter(
      ({ counts, game, endedAt }) =>
        counts && [game, 'overall'].includes(board) && (!span || (span.from <= endedAt && endedAt < span.to)),
    );
    const members =
      board === 'overall' && !span
        ? dataOf(this.accounts, 'PlayerRegistered').map(({ playerId }) => playerId)
        : [];
    const { skillOf } = this.rate(board, matches);
    const rows = [...new Set([...members, ...matches.flatMap(({ players }) => players)])]
      .filter((playerId) => playerId && this.isListed(playerId))
      .filter((playerId) => !established || idleUntil(this.nowMs, skillOf(playerId)).deviation <= 110)
      .sort()
      .map((playerId) => {
        const { rating, deviation } = skillOf(playerId);
        const rated = {
          rating: Math.round(rating),
          deviation: Math.round(deviation),
          provisional: deviation > 110,
        };
        const dates = matches
          .filter(({ players }) => players.includes(playerId))
          .map(({ endedAt }) => endedAt);
        const lastPlayedAt = dates.sort().at(-1) ?? null;
        return { playerId, ...tally(playerId, matches), lastPlayedAt, ...(board !== 'overall' && rated) };
      })
      .sort((a, b) => b[by] - a[by]);
    return rows.map((row) => ({ rank: rows.findIndex((other) => other[by] === row[by]) + 1, ...row }));
  }

  history(playerId) {
    const rated = {};
    const entries = this.matches.flatMap(({ matchId, game, players, outcomes, ranked, endedAt }, index) => {
      const side = players.indexOf(playerId);
      if (side < 0) return [];
      const [before, after] = [index, index + 1].map((end) => this.matches.slice(0, end));
      rated[game] ??= this.rate(
        game,
        this.matches.filter((match) => match.game === game),
      );
      const scoreAfter = tally(playerId, after).score;
      return {
        ...{ matchId, game, opponentId: players[1 - side], outcome: outcomes[side], ranked, endedAt },
        ...{ scoreAfter, scoreChange: scoreAfter - tally(playerId, before).score },
        ...(ranked && rated[game].moves[`${matchId} ${playerId}`]),
      };
    });
    return entries.reverse();
  }

  whoIs(playerId) {
    const last = playerId && this.battles.findLast(({ data }) => data.fromId === playerId);
    return last?.type === 'PlayersMerged' ? this.whoIs(last.data.intoId) : playerId;
  }

  isListed(playerId) {
    const types = this.accounts.filter(({ data }) => data.playerId === playerId).map(({ type }) => type);
    return (
      !types.includes('PlayerDeleted') && types.at(-1) !== 'PlayerBanned' && this.whoIs(playerId) === playerId
    );
  }

  rate(game, matches) {
    const inOrder = matches.filter(({ ranked }) => ranked);
    // The sort is stable, so equal times keep the order of recording.
    if (dataOf(this.battles, 'RatingOrderSet').findLast((set) => set.game === game)?.ratingOrder === 'played')
      inOrder.sort((a, b) => Date.parse(a.endedAt) - Date.parse(b.endedAt));
    const [skills, moves] = [{}, {}];
    const skillOf = (player) =>
      skills[player] ?? { rating: 1500, deviation: 350, volatility: 0.06, endings: [] };
    for (const { matchId, players, outcomes, endedAt } of inOrder) {
      const nowMs = Date.parse(endedAt);
      const sides = players.map((player) => idleUntil(nowMs, skillOf(player)));
      for (const [side, player] of players.entries()) {
        const encounter = {
          opponent: sides[1 - side],
          points: { win: 1, draw: 0.5, loss: 0 }[outcomes[side]],
        };
        skills[player] = {
          ...afterPeriod(sides[side], [encounter]),
          endings: [...sides[side].endings, nowMs],
        };
        const [ratingBefore, ratingAfter] = [sides[side], skills[player]].map(({ rating }) =>
          Math.round(rating),
        );
        moves[`${matchId} ${player}`] = { ratingBefore, ratingAfter };
      }
    }
    return { skillOf, moves };
  }
}

function idleUntil(nowMs, { ...skill }) {
  const lastMs = skill.endings.length > 0 ? Math.max(...skill.endings) : nowMs;
  for (let weekEndMs = lastMs + 7 * DAY_MS; weekEndMs <= nowMs; weekEndMs += 7 * DAY_MS) {
    skill.deviation = Math.min(Math.hypot(skill.deviation, skill.volatility * 173.7178), 350);
  }
  return skill;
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
