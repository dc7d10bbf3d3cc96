import { type Backend, formatCents, MAX_BALANCE_CENTS } from '@duelog/contracts';
import { type Check, type Evidence, hasReacted } from '../check.js';
import { eventsOfPlayer } from '../read-log.js';
import { type Filed, grouped, ofType, placesOf, sortedEvents } from '../sorted-events.js';

const OWN = [
  'TournamentFinished',
  'FieldChanged',
  'GamesCalled',
  'GameCalledOff',
  'GameScored',
  'ResultEntered',
] as const;
const ANSWERS = ['MatchStarted', 'PairingDelayed', 'PairingMissed', 'SeatKept', 'SeatLetGo'] as const;

type Fact = Filed<(typeof OWN)[number] | (typeof ANSWERS)[number] | 'MatchEnded' | 'WalletChanged'>;
type Leg = Record<'round' | 'board' | 'leg', number>;

interface Verdicts {
  violation(fault: string, ...facts: Fact[]): void;
  /** What a service owes because of a fact is missing. That is a fault only once it has reacted to it. */
  owed(service: Backend, fault: string, cause: Fact): void;
}

export const tournamentsCheck: Check = {
  name: 'tournaments',
  invariant: 'Each pairing had one match, whose result was heard, and each prize was paid once',
  unit: 'games and prizes',
  async run(evidence, findings) {
    const tournaments = grouped<Fact>(
      sortedEvents(evidence, 'tournaments', OWN, 'tournamentId'),
      sortedEvents(evidence, 'matchmaking', ANSWERS, 'tournament.id', 'tournamentId'),
      sortedEvents(evidence, 'battles', ['MatchEnded'], 'tournament.id'),
      sortedEvents(evidence, 'accounts', ['WalletChanged'], 'tournamentId'),
    );
    for await (const [id, facts] of tournaments) {
      const verdicts: Verdicts = {
        violation: (fault, ...seen) =>
          findings.violation(`In tournament ${id}, ${fault} (${placesOf(...seen)}).`),
        owed(service, fault, cause) {
          if (hasReacted(evidence.cut, service, cause)) this.violation(fault, cause);
          else findings.pending++;
        },
      };
      const games = byGame(facts);
      for (const [name, own] of games) checkGame(name, own, verdicts);
      checkSeats(facts, verdicts, evidence);
      findings.checked += games.size + (await checkPrizes(facts, verdicts, evidence));
    }
  },
};

function byGame(facts: Fact[]): Map<string, Fact[]> {
  const games = new Map<string, Fact[]>();
  const file = ({ round, board, leg }: Leg, fact: Fact) => {
    const name = `game ${leg} of board ${board} in round ${round}`;
    games.set(name, [...(games.get(name) ?? []), fact]);
  };
  for (const fact of facts) {
    if (fact.type === 'GamesCalled')
      for (const call of fact.data.calls) file(call, { ...fact, data: { ...fact.data, calls: [call] } });
    else if ('leg' in fact.data) file(fact.data, fact);
    else if ('tournament' in fact.data) file(fact.data.tournament!, fact);
  }
  return games;
}

function checkGame(name: string, facts: Fact[], verdicts: Verdicts): void {
  const [[called], [entered], [ended]] = [
    ofType(facts, 'GamesCalled'),
    ofType(facts, 'ResultEntered'),
    ofType(facts, 'MatchEnded'),
  ];
  const [starts, misses] = [ofType(facts, 'MatchStarted'), ofType(facts, 'PairingMissed')];
  const matchIds = new Set(facts.flatMap(({ data }) => ('matchId' in data && data.matchId) || []));

  if (matchIds.size > 1) verdicts.violation(`${name} has ${matchIds.size} matches`, ...facts);
  if (starts.length + misses.length > 1)
    verdicts.violation(`${name} was answered more than once`, ...starts, ...misses);
  if (ended && !called && !entered) verdicts.violation(`${name} was never paired`, ended);
  for (const start of starts) {
    if (start.data.sides.map(({ playerId }) => playerId).join() !== called?.data.calls[0]!.playerIds.join())
      verdicts.violation(`${name} started with players who were not called to it`, start);
  }
  if (called && starts.length + misses.length + ofType(facts, 'PairingDelayed').length === 0)
    verdicts.owed('matchmaking', `${name} was called, and never answered`, called);
  if (entered && !ended) verdicts.owed('battles', `${name} has a result, but no match that ended`, entered);

  const isOverruled = entered !== undefined || ofType(facts, 'GameCalledOff').length > 0;
  const scored = ofType(facts, 'GameScored').find(({ data }) => data.battlesPosition === ended?.position);
  if (ended && !isOverruled && scored?.data.result !== ended.data.result)
    verdicts.owed('tournaments', `${name} does not have the result of its match`, ended);
}

function checkSeats(facts: Fact[], verdicts: Verdicts, { cut }: Evidence): void {
  const changes = ofType(facts, 'FieldChanged');
  if (!changes.every((change) => hasReacted(cut, 'matchmaking', change))) return;
  const balances = new Map<string, number>();
  const add = (playerId: string, count: number) =>
    balances.set(playerId, (balances.get(playerId) ?? 0) + count);
  for (const { data } of changes) {
    for (const playerId of data.joined) add(playerId, 1);
    for (const playerId of data.left) add(playerId, -1);
  }
  for (const { data } of ofType(facts, 'SeatKept')) add(data.playerId, -1);
  for (const { data } of ofType(facts, 'SeatLetGo')) add(data.playerId, 1);
  for (const [playerId, balance] of balances)
    if (balance !== 0)
      verdicts.violation(
        `the seat of ${playerId} is ${balance < 0 ? 'still' : 'not'} kept`,
        ...changes.slice(-1),
      );
}

/** Gives the number of prizes. */
async function checkPrizes(facts: Fact[], verdicts: Verdicts, evidence: Evidence): Promise<number> {
  const [finishes, payments] = [ofType(facts, 'TournamentFinished'), ofType(facts, 'WalletChanged')];
  const prizes = finishes[0]?.data.prizes ?? [];
  if (finishes.length > 1) verdicts.violation(`there were ${finishes.length} finishes`, ...finishes);
  for (const payment of payments) {
    const { playerId, cents } = payment.data;
    if (!prizes.some((prize) => prize.playerId === playerId && prize.cents === cents))
      verdicts.violation(
        `${playerId} was paid a prize of ${formatCents(cents)} that they did not win`,
        payment,
      );
  }
  for (const { playerId, cents } of prizes) {
    const own = payments.filter(({ data }) => data.playerId === playerId);
    if (own.length > 1) verdicts.violation(`the prize of ${playerId} was paid more than once`, ...own);
    if (own.length === 0 && (await wasPayable(playerId, cents, evidence)))
      verdicts.owed('accounts', `the prize of ${playerId} was never paid`, finishes[0]!);
  }
  return prizes.length;
}

/** Nothing is paid to a deleted player, or into a full wallet. */
async function wasPayable(playerId: string, cents: number, { databases }: Evidence): Promise<boolean> {
  for await (const { type, data } of eventsOfPlayer(databases, playerId))
    if (
      type === 'PlayerDeleted' ||
      (type === 'WalletChanged' && data.balanceCents + cents > MAX_BALANCE_CENTS)
    )
      return false;
  return true;
}
