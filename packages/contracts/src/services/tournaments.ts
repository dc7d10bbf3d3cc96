import { z } from 'zod';
import {
  type BoardRequest,
  formatSchema,
  type Pairing,
  type Placing,
  playSchema,
  tieBreakSchema,
  type Tournament,
  type TournamentRequest,
  type TournamentStatus,
} from '../api/tournament.schema.js';
import { command, type Page, type PageRequest, query } from '../call.js';
import { resultSchema, type TournamentGame } from '../match-terms.js';

const id = z.string();
const time = z.iso.datetime();
const pair = z.tuple([id, id]);
const tournament = z.object({ tournamentId: id });
const entry = tournament.extend({ playerId: id });
const board = tournament.extend({ round: z.int(), board: z.int() });
const leg = board.extend({ leg: z.int() });

/** The name is free text, so it is the commit's attachment. */
const rules = z.object({
  game: z.string(),
  format: formatSchema,
  play: playSchema,
  rounds: z.int().nullable(),
  cycles: z.int(),
  bestOf: z.int(),
  thirdPlace: z.boolean(),
  pool: z.string().nullable(),
  startsAt: time.nullable(),
  tieBreaks: z.array(tieBreakSchema),
  prizeCents: z.array(z.int().min(0)),
});
export type TournamentRules = z.infer<typeof rules>;

/**
 * Entries, boards and entered results keep the id that a player entered with. Seats, calls and prizes have the id
 * that the player has now, which a merge may have changed. A game's `result` and `playerIds` are by its match's sides.
 */
export const tournamentsEvents = {
  TournamentCreated: tournament.extend({ rules }),
  TournamentEdited: tournament.extend({ rules }),
  /** `seeds` has the entries, the top seed first. A round robin's table and a bracket are drawn from it. */
  TournamentStarted: tournament.extend({ rounds: z.int(), seeds: z.array(id) }),
  /** Accounts pays the prizes. */
  TournamentFinished: tournament.extend({
    prizes: z.array(z.object({ playerId: id, cents: z.int().min(1) })),
  }),
  TournamentCancelled: tournament,

  /** Also changes an entry's byes, and brings a withdrawn player back. */
  PlayerEntered: entry.extend({ rating: z.number(), byes: z.array(z.int()) }),
  PlayerWithdrawn: entry.extend({ reason: z.enum(['request', 'banned', 'deleted']) }),
  /** `playsOn` is the entry of theirs that had come furthest in a knock-out. */
  EntrantMerged: entry.extend({ intoId: id, playsOn: id.optional() }),
  EntrantUnmerged: entry.extend({ intoId: id }),
  /** Whose seats matchmaking must keep for an online tournament from now on, and whose no longer. */
  FieldChanged: tournament.extend({ joined: z.array(id), left: z.array(id) }),

  /** A second one for the same round replaces it. */
  RoundPaired: tournament.extend({
    round: z.int(),
    pairings: z.array(z.tuple([id, id.nullable()])),
    halfPointByes: z.array(id),
  }),
  /** A correction has changed who advances to this board of a knock-out. */
  BoardReseated: board.extend({ playerIds: pair }),
  /** `result` is by the board's order. With 0, neither player scores. */
  BoardForfeited: board.extend({
    result: resultSchema,
    reason: z.enum(['organiser', 'withdrawn', 'absent', 'undecided']),
  }),

  /** Matchmaking answers each call with one MatchStarted or one PairingMissed. */
  GamesCalled: tournament.extend({
    game: z.string(),
    pool: z.string().nullable(),
    calls: z.array(leg.omit({ tournamentId: true }).extend({ playerIds: pair })),
  }),
  /** Matchmaking stops waiting for its players, and battles aborts its match. */
  GameCalledOff: leg.extend({ matchId: id.nullable() }),
  GameBegan: leg.extend({ matchId: id }),
  /** What battles said of the game's match at `battlesPosition`. A null `result` is a void or, with `decideBy`, an abort. */
  GameScored: leg.extend({
    matchId: id,
    result: resultSchema.nullable(),
    decideBy: time.optional(),
    battlesPosition: z.int(),
  }),
  /** The organiser's word. Battles records, ends or corrects the match, or with a null `result` voids it. */
  ResultEntered: leg.extend({
    matchId: id,
    game: z.string(),
    rulesVersion: z.int(),
    playerIds: pair,
    result: resultSchema.nullable(),
    /** True if a player's matches are unranked because they are a guest. */
    hasGuest: z.literal(true).optional(),
  }),
};

/** Names one game among all tournaments'. */
export function gameKey({ id, round, board, leg }: TournamentGame): string {
  return `${id}/${round}/${board}/${leg}`;
}

export type PairingRecord = Omit<Pairing, 'players'> & { playerIds: [string, string | null] };

export interface RoundRecord {
  round: number;
  pairings: PairingRecord[];
  halfPointByes: string[];
}

export type PlacingRecord = Omit<Placing, 'player'> & { playerId: string };

interface Of {
  tournamentId: string;
}

/** A scorer may not run a tournament that has prizes. */
interface Organising {
  isScorer: boolean;
}

export const tournamentsCalls = {
  create: command<Organising & TournamentRequest, Tournament>('tournaments.create'),
  edit: command<Of & Organising & Partial<TournamentRequest>, Tournament>('tournaments.edit'),
  cancel: command<Of & Organising>('tournaments.cancel'),
  finish: command<Of & Organising, Tournament>('tournaments.finish'),
  enter: command<Of & Organising & { playerId: string; rating: number; byes?: number[] }>(
    'tournaments.enter',
  ),
  withdraw: command<Of & Organising & { playerId: string; reason: 'request' | 'banned' | 'deleted' }>(
    'tournaments.withdraw',
  ),
  pair: command<Of & Organising & { round: number; pairings?: [string, string | null][] }, RoundRecord>(
    'tournaments.pair',
  ),
  enterResult: command<
    Of & Organising & BoardRequest & { round: number; board: number; hasGuest: boolean },
    PairingRecord
  >('tournaments.enterResult'),

  /** The newest first. */
  list: query<
    PageRequest & { status?: TournamentStatus; game?: string; playerId?: string },
    Page<Tournament>
  >('tournaments.list'),
  tournament: query<Of, Tournament>('tournaments.tournament'),
  round: query<Of & { round: number }, RoundRecord>('tournaments.round'),
  pairing: query<Of & { round: number; board: number }, PairingRecord>('tournaments.pairing'),
  standings: query<Of & PageRequest & { cards: boolean }, Page<PlacingRecord>>('tournaments.standings'),
};
