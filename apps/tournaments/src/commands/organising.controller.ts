import {
  findEvent,
  type InputOf,
  isRefusal,
  tournamentsCalls as calls,
  type TournamentsEvent,
} from '@duelog/contracts';
import { done, EventStore, type Origin } from '@duelog/event-store';
import { Games } from '@duelog/game-kit/installed';
import { Answers } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import { enter, withdraw } from '../domain/entries.js';
import { pairingRecord, roundRecord } from '../domain/records.js';
import { prizesNeedReferee } from '../domain/refusals.js';
import { enterResult } from '../domain/results.js';
import { finish, pairRound } from '../domain/rounds.js';
import { cancelTournament, createTournament, editTournament } from '../domain/set-up.js';
import { Pairer } from '../pairer.js';
import { type Decide, Tournaments } from './tournaments.js';

/** What organisers and entrants ask for. */
@Controller()
export class OrganisingController {
  constructor(
    private readonly store: EventStore<TournamentsEvent>,
    private readonly tournaments: Tournaments,
    private readonly games: Games,
    private readonly pairer: Pairer,
  ) {}

  @Answers(calls.create)
  async create({ isScorer, name, ...request }: InputOf<typeof calls.create>, origin: Origin) {
    if (isScorer && request.prizes?.length) return prizesNeedReferee();
    const outcome = await this.store.execute(origin, ({ nowMs }) => {
      const events = createTournament(uuid(), request, (id) => this.games.find(id), nowMs);
      return isRefusal(events) ? events : { events, attachment: { name } };
    });
    return isRefusal(outcome)
      ? outcome
      : this.tournaments.show(findEvent(outcome.events, 'TournamentCreated')!.tournamentId);
  }

  @Answers(calls.edit)
  async edit(input: InputOf<typeof calls.edit>, origin: Origin) {
    const { tournamentId, isScorer, name, ...changes } = input;
    if (isScorer && changes.prizes?.length) return prizesNeedReferee();
    const outcome = await this.change(input, origin, async (tournament, nowMs) => {
      const events = editTournament(tournament, changes, (id) => this.games.find(id), nowMs);
      if (isRefusal(events)) return events;
      return { events, attachment: { name: name ?? (await this.tournaments.nameOf(tournament)) } };
    });
    return isRefusal(outcome) ? outcome : this.tournaments.show(tournamentId);
  }

  @Answers(calls.cancel)
  async cancel(input: InputOf<typeof calls.cancel>, origin: Origin) {
    return done(await this.change(input, origin, cancelTournament));
  }

  @Answers(calls.finish)
  async finish(input: InputOf<typeof calls.finish>, origin: Origin) {
    const outcome = await this.change(input, origin, finish);
    return isRefusal(outcome) ? outcome : this.tournaments.show(input.tournamentId);
  }

  @Answers(calls.enter)
  async enter(input: InputOf<typeof calls.enter>, origin: Origin) {
    return done(await this.change(input, origin, (tournament) => enter(tournament, input)));
  }

  @Answers(calls.withdraw)
  async withdraw(input: InputOf<typeof calls.withdraw>, origin: Origin) {
    return done(
      await this.change(input, origin, (tournament) => withdraw(tournament, input.playerId, input.reason)),
    );
  }

  @Answers(calls.pair)
  async pair(input: InputOf<typeof calls.pair>, origin: Origin) {
    const outcome = await this.change(input, origin, (state) =>
      pairRound(state, input, this.pairer.pairSwiss),
    );
    const tournament = isRefusal(outcome) ? outcome : await this.tournaments.load(input.tournamentId);
    return isRefusal(tournament) ? tournament : roundRecord(tournament, input.round)!;
  }

  @Answers(calls.enterResult)
  async enterResult(input: InputOf<typeof calls.enterResult>, origin: Origin) {
    const outcome = await this.change(input, origin, (state) =>
      enterResult(state, { ...input, game: this.games.findInstalled(state.rules.game), newMatchId: uuid() }),
    );
    const tournament = isRefusal(outcome) ? outcome : await this.tournaments.load(input.tournamentId);
    return isRefusal(tournament) ? tournament : pairingRecord(tournament, input);
  }

  private change({ tournamentId, isScorer }: InputOf<typeof calls.cancel>, origin: Origin, decide: Decide) {
    return this.tournaments.change(tournamentId, origin, (tournament, nowMs) =>
      isScorer && tournament.rules.prizeCents.length > 0 ? prizesNeedReferee() : decide(tournament, nowMs),
    );
  }
}
