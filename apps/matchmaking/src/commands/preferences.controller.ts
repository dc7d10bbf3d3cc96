import { type InputOf, matchmakingCalls, type MatchmakingEvent } from '@duelog/contracts';
import { confirming, done, EventStore, type Origin } from '@duelog/event-store';
import { Answers } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { seatStream, setDirectMatches } from '../domain/seat.js';

@Controller()
export class PreferencesController {
  constructor(private readonly store: EventStore<MatchmakingEvent>) {}

  @Answers(matchmakingCalls.setDirectMatches)
  async setDirectMatches(
    { playerId, allowed }: InputOf<typeof matchmakingCalls.setDirectMatches>,
    origin: Origin,
  ) {
    const outcome = await this.store.execute(origin, async ({ load }) =>
      confirming('DirectMatchesSet', setDirectMatches(await load(seatStream, playerId), allowed)),
    );
    return done(outcome);
  }
}
