import { accountsCalls, findEvent, type InputOf, isRefusal, unknownGame } from '@duelog/contracts';
import type { Origin } from '@duelog/event-store';
import { Games } from '@duelog/game-kit/installed';
import { Answers } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { register } from '../domain/identity.js';
import type { Player } from '../domain/player.js';
import { act } from '../domain/profiles.js';
import { recordOf } from '../queries/directory.js';
import { actionContext } from './action-context.js';
import { Nicknames } from './nicknames.js';
import { Passwords } from './passwords.js';
import { Players } from './players.js';

@Controller()
export class RegistrationController {
  constructor(
    private readonly nicknames: Nicknames,
    private readonly players: Players,
    private readonly passwords: Passwords,
    private readonly games: Games,
  ) {}

  @Answers(accountsCalls.passwordRule)
  passwordRule() {
    return this.passwords.rule;
  }

  @Answers(accountsCalls.register)
  async register({ nickname, password, actions }: InputOf<typeof accountsCalls.register>, origin: Origin) {
    const hash = password === undefined ? null : await this.passwords.hashNew('password', password);
    if (isRefusal(hash)) return hash;

    const outcome = await this.players.create(origin, async (player, context) => {
      const keys = await this.nicknames.claim(nickname);
      if (isRefusal(keys)) return keys;
      const outside = actionContext(context);
      const firstSteps = actions.map(({ game: gameId, action, input }) => (registered: Player) => {
        const game = this.games.find(gameId);
        return game ? act(registered, game, action, input, outside) : unknownGame();
      });
      const ids = {
        nicknameId: context.keep('nickname', nickname),
        passwordId: hash && context.keep('password', hash),
      };
      const events = await register(player, ids, firstSteps);
      return isRefusal(events) ? events : { events, keys };
    });
    if (isRefusal(outcome)) return outcome;
    const refusal = await this.passwords.refuseOtherOnRetry(outcome, password);
    if (refusal) return refusal;

    const { playerId } = findEvent(outcome.events, 'PlayerRegistered')!;
    return recordOf({ _id: playerId, nickname, createdAt: outcome.at })!;
  }
}
