import {
  type BattlesEvent,
  type DefinedGame,
  isRefusal,
  type Refusal,
  type Site,
  siteCalls,
  type SiteChange,
} from '@duelog/contracts';
import { confirming, EventStore, type Origin } from '@duelog/event-store';
import { Games } from '@duelog/game-kit/installed';
import { Answers } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { changeSite, defineGame, siteStream, THE_SITE } from '../domain/site.js';

@Controller()
export class SiteController {
  constructor(
    private readonly store: EventStore<BattlesEvent>,
    private readonly games: Games,
  ) {}

  @Answers(siteCalls.site)
  async site() {
    const { state, position } = await this.store.load(siteStream, THE_SITE);
    return { ...state, position };
  }

  @Answers(siteCalls.changeSite)
  changeSite(change: SiteChange, origin: Origin) {
    return this.change(origin, (site) => changeSite(site, change, this.games.configured));
  }

  @Answers(siteCalls.defineGame)
  defineGame(game: DefinedGame, origin: Origin) {
    return this.change(origin, (site) => defineGame(site, game, this.games.configured));
  }

  private async change(origin: Origin, decide: (site: Site) => BattlesEvent[] | Refusal) {
    const outcome = await this.store.execute(origin, async ({ load }) => {
      const events = decide(await load(siteStream, THE_SITE));
      return isRefusal(events) ? events : confirming('SiteChanged', events);
    });
    return isRefusal(outcome) ? outcome : null;
  }
}
