import type { Challenge, Ticket } from '../api/matchmaking.schema.js';
import type { EventData } from '../events/event.js';
import type { Pair } from '../match-terms.js';
import { command, type Page, type PageRequest, query } from './call.js';
import { chains } from './chains.js';

export type ChallengeRecord = Omit<Challenge, 'challenger' | 'opponent'> & {
  challengerId: string;
  opponentId: string;
};

export interface SeatRecord {
  currentMatchId: string | null;
  directMatches: boolean;
  /** The latest ticket, whatever became of it. */
  ticket: Ticket | null;
  /** The seat's last commit. The queue starts matches unasked: follow `chains.matchStart` before naming one. */
  position: number;
}

export type Opponent = { kind: 'named'; playerId: string } | { kind: 'random' } | { kind: 'bot' };

type Started = EventData<'MatchStarted'>;

interface Of {
  playerId: string;
}

export const matchmakingCalls = {
  startMatch: command<Of & { game: string; opponent: Opponent }, Started>(
    'matchmaking.startMatch',
    chains.matchStart,
  ),
  refereeMatch: command<{ game: string; playerIds: Pair<string> }, Started>(
    'matchmaking.refereeMatch',
    chains.matchStart,
  ),
  /** Keeps a waiting ticket for the same game, and replaces one for another. */
  openTicket: command<Of & { game: string; rating: number }, Ticket>('matchmaking.openTicket', chains.seat),
  cancelTicket: command<Of>('matchmaking.cancelTicket', chains.seat),
  sendChallenge: command<Of & { game: string; opponentId: string }, ChallengeRecord>(
    'matchmaking.sendChallenge',
    chains.seat,
  ),
  acceptChallenge: command<Of & { challengeId: string }, Started>(
    'matchmaking.acceptChallenge',
    chains.matchStart,
  ),
  /** The challenger withdraws it; the opponent declines it. */
  closeChallenge: command<Of & { challengeId: string }>('matchmaking.closeChallenge', chains.seat),
  setDirectMatches: command<Of & { allowed: boolean }>('matchmaking.setDirectMatches', chains.seat),

  /** Gives the opponent's id. */
  randomOpponent: query<Of & { game: string }, string>('matchmaking.randomOpponent'),
  seat: query<Of, SeatRecord>('matchmaking.seat'),
  /** The open challenges that a player has sent or received, newest first. */
  challenges: query<Of & PageRequest, Page<ChallengeRecord>>('matchmaking.challenges'),
};
