import {
  type Format,
  kindOfGame,
  MAX_ENTRANTS,
  parseCents,
  type Refusal,
  refuse,
  refuseField,
  type TournamentRequest,
  type TournamentRules,
  type TournamentsEvent,
  unknownGame,
} from '@duelog/contracts';
import type { InstalledGame } from '@duelog/game-kit/installed';
import { whenOver } from './refusals.js';
import { MAX_START_DELAY_MS } from './rounds.js';
import { DEFAULT_TIE_BREAKS } from './tie-breaks.js';
import type { Tournament } from './tournament.js';

type Changes = Partial<Omit<TournamentRequest, 'name'>>;
type FindGame = (id: string) => InstalledGame | undefined;

const PLAIN = { rounds: null, cycles: 1, bestOf: 1, thirdPlace: false };

/** The one format that each of those can differ in. */
const FORMAT_OF: [keyof typeof PLAIN, Format][] = [
  ['rounds', 'swiss'],
  ['cycles', 'round-robin'],
  ['bestOf', 'knockout'],
  ['thirdPlace', 'knockout'],
];

export function createTournament(
  tournamentId: string,
  request: Omit<TournamentRequest, 'name'>,
  findGame: FindGame,
  nowMs: number,
): TournamentsEvent[] | Refusal {
  const { game, format, play } = request;
  const defaults = { game, play, ...ofFormat(format), pool: null, startsAt: null, prizeCents: [] };
  const rules = changed(defaults, request);
  return (
    faultIn(rules, findGame(game)) ??
    faultInStart(rules, 0, nowMs) ?? [{ type: 'TournamentCreated', data: { tournamentId, rules } }]
  );
}

/** Another format starts from its own defaults. */
export function editTournament(
  tournament: Tournament,
  changes: Changes,
  findGame: FindGame,
  nowMs: number,
): TournamentsEvent[] | Refusal {
  const { id: tournamentId, rules: before, status, entries } = tournament;
  if (status !== 'open')
    return (
      whenOver(tournament) ?? refuse('tournament_started', 'A tournament can be edited only until it starts.')
    );
  const { format = before.format } = changes;
  const rules = changed({ ...before, ...(format !== before.format && ofFormat(format)) }, changes);
  if (rules.game !== before.game && entries.length > 0)
    return refuseField('game', 'Its entrants have been seeded for another game. Make a new tournament');
  if (entries.length > MAX_ENTRANTS[format]) return tournamentFull(format);
  return (
    faultIn(rules, findGame(rules.game)) ??
    faultInStart(rules, entries.length, nowMs) ?? [
      { type: 'TournamentEdited', data: { tournamentId, rules } },
    ]
  );
}

export function cancelTournament(tournament: Tournament): TournamentsEvent[] | Refusal {
  if (tournament.status === 'cancelled') return [];
  return whenOver(tournament) ?? [{ type: 'TournamentCancelled', data: { tournamentId: tournament.id } }];
}

export function tournamentFull(format: Format): Refusal {
  return refuse('tournament_full', `A ${format} tournament takes at most ${MAX_ENTRANTS[format]} players.`);
}

function ofFormat(format: Format) {
  return { format, ...PLAIN, tieBreaks: DEFAULT_TIE_BREAKS[format] };
}

function changed(rules: TournamentRules, { prizes, ...changes }: Changes): TournamentRules {
  const given = Object.entries(changes).filter(([field, value]) => field in rules && value !== undefined);
  return { ...rules, ...Object.fromEntries(given), ...(prizes && { prizeCents: prizes.map(parseCents) }) };
}

function faultIn(rules: TournamentRules, game: InstalledGame | undefined): Refusal | undefined {
  const { format, play, pool } = rules;
  const stray = FORMAT_OF.find(([field, only]) => format !== only && rules[field] !== PLAIN[field]);
  if (stray) return refuseField(stray[0], `Only a ${stray[1]} tournament takes this`);
  if (!game) return unknownGame();
  if (play === 'recorded' && !kindOfGame(game).takesReports)
    return refuse(
      'game_resolved',
      `Duelog decides ${game.name} matches itself, so its tournaments are online.`,
    );
  if (pool === null) return undefined;
  if (play === 'recorded') return refuseField('pool', 'Only an online tournament takes this');
  return game.pools.some(({ id }) => id === pool)
    ? undefined
    : refuse('not_found', `${game.name} has no such pool. GET /api/games/${game.id} lists them.`);
}

/** It would be cancelled at once. */
function faultInStart(
  { play, startsAt }: TournamentRules,
  entrants: number,
  nowMs: number,
): Refusal | undefined {
  const isTooLate = startsAt !== null && nowMs - Date.parse(startsAt) >= MAX_START_DELAY_MS;
  return play === 'online' && entrants < 2 && isTooLate
    ? refuseField('startsAt', 'This time has passed. Give a later one, or null')
    : undefined;
}
