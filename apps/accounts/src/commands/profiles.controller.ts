import { accountsCalls, type InputOf, isRefusal, type ProfileRecord, unknownGame } from '@duelog/contracts';
import type { Origin } from '@duelog/event-store';
import { Games } from '@duelog/game-kit/installed';
import { Answers, Runtime } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { type Profile, profileOf } from '../domain/player.js';
import { act } from '../domain/profiles.js';
import { Erasables } from '../storage/erasables.js';
import { actionContext } from './action-context.js';
import { Players } from './players.js';

/** What players own in each game. The game's own value says what that is, and what changes it. */
@Controller()
export class ProfilesController {
  constructor(
    private readonly players: Players,
    private readonly erasables: Erasables,
    private readonly games: Games,
    private readonly runtime: Runtime,
  ) {}

  @Answers(accountsCalls.act)
  async act({ playerId, game: gameId, action, input }: InputOf<typeof accountsCalls.act>, origin: Origin) {
    const game = this.games.find(gameId);
    if (!game) return unknownGame();
    const outcome = await this.players.change(playerId, origin, async (player, context) => {
      const personalId = profileOf(player, gameId)?.personalId;
      const known = new Map(personalId ? [[personalId, await this.erasables.fieldsOf(personalId)]] : []);
      return act(player, game, action, input, actionContext(context, known));
    });
    if (isRefusal(outcome)) return outcome;
    const player = await this.players.load(playerId, outcome.position);
    return this.present(profileOf(player, gameId), true, Date.parse(outcome.at));
  }

  @Answers(accountsCalls.profile)
  async profile({ playerId, game, forOwner }: InputOf<typeof accountsCalls.profile>) {
    if (!this.games.find(game)) return unknownGame();
    return this.present(profileOf(await this.players.load(playerId), game), forOwner);
  }

  @Answers(accountsCalls.profiles)
  async profiles({ playerId }: InputOf<typeof accountsCalls.profiles>) {
    const { profiles } = await this.players.load(playerId);
    const presented = profiles.map(
      async (profile) => [profile.game, await this.present(profile, true)] as const,
    );
    return Object.fromEntries(await Promise.all(presented));
  }

  private async present(
    profile: Profile | undefined,
    forOwner: boolean,
    nowMs = this.runtime.clock.nowMs(),
  ): Promise<ProfileRecord> {
    if (!profile) return null;
    const whole = { ...profile.fields, ...(await this.erasables.fieldsOf(profile.personalId)) };
    return (
      this.games.findInstalled(profile.game)?.run('present', { profile: whole, forOwner, nowMs }) ?? whole
    );
  }
}
