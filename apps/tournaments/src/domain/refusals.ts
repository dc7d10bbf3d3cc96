import { type Refusal, refuse } from '@duelog/contracts';
import { isOver, type Tournament } from './tournament.js';

export function noSuchTournament(): Refusal {
  return refuse('not_found', 'There is no tournament with this id.');
}

export function noSuchBoard(): Refusal {
  return refuse('not_found', 'The tournament has no such round or board.');
}

export function whenOver(tournament: Tournament): Refusal | undefined {
  return isOver(tournament)
    ? refuse('tournament_over', `This tournament is ${tournament.status}.`)
    : undefined;
}

export function roundUnfinished({ rounds }: Tournament): Refusal {
  return refuse(
    'round_unfinished',
    `Round ${rounds.length} has boards with no result. Enter those, or forfeit them.`,
  );
}

export function prizesNeedReferee(): Refusal {
  return refuse('forbidden', 'Only the admin or the referee runs a tournament that has prizes.');
}
