import type {
  Commit,
  EventData,
  Result,
  TournamentRules,
  TournamentsEvent,
  TournamentStatus,
} from '@duelog/contracts';
import type { Stream } from '@duelog/event-store';

export interface Entry {
  /** The id that the player entered with, by which boards name them. */
  id: string;
  /** Whom they were merged into, then whom that player was, and so on. */
  mergedInto: string[];
  /** A merge chose it over its player's other entries. */
  playsOn?: boolean;
  rating: number;
  byes: number[];
  left: EventData<'PlayerWithdrawn'>['reason'] | null;
}

export interface Game {
  /** An `aborted` one waits for the organiser. One that is `over` with no result was voided. */
  status: 'called' | 'playing' | 'aborted' | 'over' | 'off';
  matchId: string | null;
  /** By the board's order. */
  result: Result | null;
  decideBy?: string;
  /** The last that was heard of its match. */
  battlesPosition: number;
}

export type Seating = [string, string | null];

export interface Board {
  players: Seating;
  /** By leg. */
  games: Game[];
  forfeit: Pick<EventData<'BoardForfeited'>, 'result' | 'reason'> | null;
  /** How many results and forfeits the organiser has entered. */
  entered: number;
}

export interface Round {
  boards: Board[];
  halfPointByes: string[];
}

export interface Tournament {
  id: string;
  rules: TournamentRules;
  status: TournamentStatus;
  /** The commit whose attachment holds the name. */
  namedAt: number;
  createdAt: string;
  endedAt: string | null;
  /** In the order of entry. */
  entries: Entry[];
  seeds: string[];
  rounds: Round[];
  /** The players whose seats matchmaking keeps. */
  seated: string[];
  prizes: EventData<'TournamentFinished'>['prizes'];
}

/** Where a board is. Both count from 1. */
export interface Place {
  round: number;
  board: number;
}

type Stamp = Pick<Commit, 'position' | 'at'>;

/** Null until it is created. */
export const tournamentStream: Stream<Tournament | null, TournamentsEvent> = {
  name: 'tournament',
  shape: 1,
  // A large one has megabytes of state, and two commits for each game.
  commitsPerSnapshot: 1_024,
  idsOf: ({ data }) => [data.tournamentId],
  initial: () => null,
  evolve: (tournament, event, stamp) =>
    event.type === 'TournamentCreated'
      ? created(event.data, stamp)
      : tournament && evolve(tournament, event, stamp),
};

export function isOver({ status }: Tournament): boolean {
  return status === 'finished' || status === 'cancelled';
}

export function boardAt({ rounds }: Tournament, { round, board }: Place): Board | undefined {
  return rounds[round - 1]?.boards[board - 1];
}

/** The players of a knock-out's tie take turns as side 1. */
export function isSwapped({ rules }: Tournament, leg: number): boolean {
  return rules.format === 'knockout' && leg % 2 === 0;
}

/** Turns a board's result into its match's, or back. */
export function turned<Given extends Result | null>(
  tournament: Tournament,
  leg: number,
  result: Given,
): Given {
  return result && isSwapped(tournament, leg) ? ((3 - result) as Given) : result;
}

/** The state that some events would leave, for a decider that goes on from there. */
export function after(tournament: Tournament, events: TournamentsEvent[]): Tournament {
  const stamp = { position: tournament.namedAt, at: tournament.createdAt };
  return events.reduce((state, event) => evolve(state, event, stamp), tournament);
}

function created(
  { tournamentId: id, rules }: EventData<'TournamentCreated'>,
  { position, at }: Stamp,
): Tournament {
  const nothingYet = { endedAt: null, entries: [], seeds: [], rounds: [], seated: [], prizes: [] };
  return { id, rules, status: 'open', namedAt: position, createdAt: at, ...nothingYet };
}

function evolve(tournament: Tournament, event: TournamentsEvent, { position, at }: Stamp): Tournament {
  const { type, data } = event;
  switch (type) {
    case 'TournamentCreated':
    case 'TournamentEdited':
      return { ...tournament, rules: data.rules, namedAt: position };
    case 'TournamentStarted':
      return {
        ...tournament,
        status: 'running',
        seeds: data.seeds,
        rules: { ...tournament.rules, rounds: data.rounds },
      };
    case 'TournamentFinished':
      return { ...tournament, status: 'finished', endedAt: at, prizes: data.prizes };
    case 'TournamentCancelled':
      return { ...tournament, status: 'cancelled', endedAt: at };
    case 'PlayerEntered':
    case 'PlayerWithdrawn':
    case 'EntrantMerged':
    case 'EntrantUnmerged':
      return { ...tournament, entries: entriesAfter(tournament, event) };
    case 'FieldChanged': {
      const left = new Set(data.left);
      return { ...tournament, seated: [...tournament.seated.filter((id) => !left.has(id)), ...data.joined] };
    }
    case 'RoundPaired': {
      const boards = data.pairings.map((players) => ({ players, games: [], forfeit: null, entered: 0 }));
      const earlier = tournament.rounds.slice(0, data.round - 1);
      return { ...tournament, rounds: [...earlier, { boards, halfPointByes: data.halfPointByes }] };
    }
    case 'GamesCalled':
      return data.calls.reduce(
        (state, call) => withBoard(state, call, (board) => withGame(board, call.leg, { status: 'called' })),
        tournament,
      );
    default:
      return withBoard(tournament, data, (board) => boardAfter(tournament, board, event));
  }
}

type EntryEvent = Extract<TournamentsEvent, { data: { playerId: string } }>;
type BoardEvent = Extract<TournamentsEvent, { data: Place }>;

function entriesAfter({ entries, status }: Tournament, { type, data }: EntryEvent): Entry[] {
  const { playerId } = data;
  const change = (changes: Partial<Entry>) =>
    entries.map((entry) => (entry.id === playerId ? { ...entry, ...changes } : entry));
  switch (type) {
    case 'PlayerEntered': {
      const terms = { rating: data.rating, byes: data.byes, left: null };
      const isKnown = entries.some(({ id }) => id === playerId);
      return isKnown ? change(terms) : [...entries, { id: playerId, mergedInto: [], ...terms }];
    }
    case 'PlayerWithdrawn':
      return status === 'open' ? entries.filter(({ id }) => id !== playerId) : change({ left: data.reason });
    case 'EntrantMerged':
      return entries
        .map((entry) =>
          playerOf(entry) === playerId ? { ...entry, mergedInto: [...entry.mergedInto, data.intoId] } : entry,
        )
        .map((entry) =>
          playerOf(entry) === data.intoId ? { ...entry, playsOn: entry.id === data.playsOn } : entry,
        );
    case 'EntrantUnmerged':
      return entries.map((entry) => {
        const step = mergeStep(entry, playerId, data.intoId);
        return step < 0 ? entry : { ...entry, mergedInto: entry.mergedInto.slice(0, step) };
      });
  }
}

/** Who an entry's player is now. */
export function playerOf({ id, mergedInto }: Entry): string {
  return mergedInto.at(-1) ?? id;
}

/** Where in `mergedInto` the entry went through this merge, or -1. */
export function mergeStep({ id, mergedInto }: Entry, fromId: string, intoId: string): number {
  return mergedInto.findIndex((into, step) => into === intoId && (mergedInto[step - 1] ?? id) === fromId);
}

function boardAfter(tournament: Tournament, board: Board, { type, data }: BoardEvent): Board {
  switch (type) {
    case 'BoardReseated':
      return { ...board, players: data.playerIds };
    case 'BoardForfeited': {
      const entered = board.entered + Number(data.reason === 'organiser');
      return { ...board, entered, forfeit: { result: data.result, reason: data.reason } };
    }
    case 'GameCalledOff':
      return withGame(board, data.leg, { status: 'off', matchId: data.matchId });
    case 'GameBegan':
      return withGame(board, data.leg, { status: 'playing', matchId: data.matchId });
    case 'GameScored': {
      const { leg, matchId, decideBy, battlesPosition } = data;
      const result = turned(tournament, leg, data.result);
      // A game that did come to a result overrules a forfeit that only stood in for one.
      const standsIn = board.forfeit?.reason === 'undecided' || board.games[leg - 1]?.status === 'off';
      const forfeit = result !== null && standsIn ? null : board.forfeit;
      const ending = decideBy ? { status: 'aborted' as const, decideBy } : { status: 'over' as const };
      return withGame({ ...board, forfeit }, leg, { ...ending, matchId, result, battlesPosition });
    }
    case 'ResultEntered': {
      const game = { matchId: data.matchId, result: turned(tournament, data.leg, data.result) };
      return withGame({ ...board, forfeit: null, entered: board.entered + 1 }, data.leg, {
        ...game,
        status: 'over',
      });
    }
  }
}

function withBoard(tournament: Tournament, place: Place, change: (board: Board) => Board): Tournament {
  const round = tournament.rounds[place.round - 1]!;
  const boards = round.boards.with(place.board - 1, change(round.boards[place.board - 1]!));
  return { ...tournament, rounds: tournament.rounds.with(place.round - 1, { ...round, boards }) };
}

function withGame(board: Board, leg: number, changes: Partial<Game> & Pick<Game, 'status'>): Board {
  const game = { matchId: null, result: null, battlesPosition: 0, ...board.games[leg - 1], ...changes };
  return { ...board, games: board.games.toSpliced(leg - 1, 1, game) };
}
