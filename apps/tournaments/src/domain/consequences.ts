import { isDeepStrictEqual } from 'node:util';
import type { Side, TournamentsEvent } from '@duelog/contracts';
import { fieldOf } from './field.js';
import { callOff, forfeitResult, inMatchOrder, lastRounds } from './games.js';
import { dueAt, isProvisional, stillDecides, survivors } from './knockout.js';
import { isUnderWay, outcomeOf } from './outcome.js';
import { after, type Board, type Place, type Tournament } from './tournament.js';

type Rule = (tournament: Tournament) => TournamentsEvent[];

/** In this order, each on the state that those before it leave. A forfeit can end a tie, and so reseat its successor. */
const RULES: Rule[] = [reseat, forfeitLeavers, reseat, forfeitLeavers, callOffNeedless, keepSeats, callGames];

/** Some events, and all that must follow from them in the same commit. No decider need know of these rules. */
export function withConsequences(before: Tournament, events: TournamentsEvent[]): TournamentsEvent[] {
  if (events.length === 0) return events;
  const all = [...events];
  let tournament = after(before, events);
  for (const rule of RULES) {
    const next = rule(tournament);
    tournament = after(tournament, next);
    all.push(...next);
  }
  return all;
}

/** Whether a board lacks a result, and can be played now. */
function isPlayable(tournament: Tournament, place: Place, board: Board): boolean {
  if (tournament.status !== 'running' || outcomeOf(tournament, board)) return false;
  if (tournament.rules.format !== 'knockout') return true;
  if (place.round < tournament.rounds.length) return stillDecides(tournament, place);
  return !isProvisional(tournament, place) || dueAt(tournament, place) !== undefined;
}

function playable(tournament: Tournament): [Place, Board][] {
  return lastRounds(tournament).filter(([place, board]) => isPlayable(tournament, place, board));
}

function reseat(tournament: Tournament): TournamentsEvent[] {
  if (tournament.status !== 'running') return [];
  return lastRounds(tournament).flatMap(([place, board]): TournamentsEvent[] => {
    const playerIds = isProvisional(tournament, place) && dueAt(tournament, place);
    if (!playerIds || isDeepStrictEqual(playerIds, board.players)) return [];
    const data = { tournamentId: tournament.id, ...place, playerIds };
    return [...callOff(tournament, place), { type: 'BoardReseated', data }];
  });
}

function forfeitLeavers(tournament: Tournament): TournamentsEvent[] {
  const field = fieldOf(tournament);
  return playable(tournament).flatMap(([place, { players }]) => {
    const gone = ([1, 2] as Side[]).filter((side) => !field.plays(players[side - 1]!));
    if (gone.length === 0) return [];
    const result = forfeitResult(gone);
    return {
      type: 'BoardForfeited',
      data: { tournamentId: tournament.id, ...place, result, reason: 'withdrawn' },
    };
  });
}

function callOffNeedless(tournament: Tournament): TournamentsEvent[] {
  return lastRounds(tournament).flatMap(([place, board]) =>
    isPlayable(tournament, place, board) ? [] : callOff(tournament, place),
  );
}

function callGames(tournament: Tournament): TournamentsEvent[] {
  const { game, pool, play } = tournament.rules;
  if (play !== 'online') return [];
  const calls = playable(tournament)
    .filter(([, { games }]) => !games.some(isUnderWay))
    .map(([place, board]) => {
      const leg = board.games.length + 1;
      const players = board.players.map((id) => fieldOf(tournament).of(id!).playerId);
      return { ...place, leg, playerIds: inMatchOrder(tournament, players, leg) };
    });
  return calls.length > 0
    ? [{ type: 'GamesCalled', data: { tournamentId: tournament.id, game, pool, calls } }]
    : [];
}

function keepSeats(tournament: Tournament): TournamentsEvent[] {
  const [had, wanted] = [new Set(tournament.seated), new Set(stillPlaying(tournament))];
  const joined = [...wanted].filter((id) => !had.has(id));
  const left = [...had].filter((id) => !wanted.has(id));
  if (joined.length + left.length === 0) return [];
  return [{ type: 'FieldChanged', data: { tournamentId: tournament.id, joined, left } }];
}

function stillPlaying(tournament: Tournament): string[] {
  const { status, rules } = tournament;
  if (status !== 'running' || rules.play !== 'online') return [];
  const field = fieldOf(tournament);
  const entrants =
    rules.format === 'knockout'
      ? survivors(tournament).flatMap((id) => (field.plays(id) ? field.of(id) : []))
      : field.active;
  return entrants.map(({ playerId }) => playerId);
}
