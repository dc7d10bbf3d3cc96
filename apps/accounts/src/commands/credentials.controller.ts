import { accountsCalls, type InputOf, isRefusal, refuse } from '@duelog/contracts';
import { done, type Origin } from '@duelog/event-store';
import { Answers } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { chooseNickname, rename, setPassword } from '../domain/identity.js';
import { requireLogin } from '../domain/logins.js';
import { Nicknames } from './nicknames.js';
import { Passwords } from './passwords.js';
import { Players } from './players.js';

/** What players do to their own nickname and password. */
@Controller()
export class CredentialsController {
  constructor(
    private readonly players: Players,
    private readonly passwords: Passwords,
    private readonly nicknames: Nicknames,
  ) {}

  @Answers(accountsCalls.signUp)
  async signUp(
    { playerId, loginId, nickname, password }: InputOf<typeof accountsCalls.signUp>,
    origin: Origin,
  ) {
    const hash = await this.passwords.hashNew('password', password);
    if (isRefusal(hash)) return hash;
    const outcome = await this.players.change(playerId, origin, async (player, { nowMs, keep }) => {
      const login = requireLogin(player, loginId);
      if (isRefusal(login)) return login;
      if (player.passwordId)
        return refuse('has_password', 'You have a password already. PUT /api/me/password changes it.');
      const renaming = await this.nicknames.change(player, nickname, (previousId) =>
        rename(player, previousId, keep('nickname', nickname)),
      );
      if (isRefusal(renaming)) return renaming;
      return {
        ...renaming,
        events: [...renaming.events, ...setPassword(player, keep('password', hash), loginId, nowMs)],
      };
    });
    return isRefusal(outcome) ? outcome : this.passwords.refuseOtherOnRetry(outcome, password);
  }

  @Answers(accountsCalls.chooseNickname)
  async chooseNickname({ playerId, nickname }: InputOf<typeof accountsCalls.chooseNickname>, origin: Origin) {
    const outcome = await this.players.change(playerId, origin, (player, { nowMs, keep }) =>
      this.nicknames.change(player, nickname, (previousId) =>
        chooseNickname(player, previousId, keep('nickname', nickname), nowMs),
      ),
    );
    return done(outcome);
  }

  @Answers(accountsCalls.changePassword)
  async changePassword(input: InputOf<typeof accountsCalls.changePassword>, origin: Origin) {
    const hash = await this.passwords.hashNew('newPassword', input.newPassword);
    if (isRefusal(hash)) return hash;
    const outcome = await this.players.change(input.playerId, origin, async (player, { nowMs, keep }) => {
      const login = requireLogin(player, input.loginId);
      if (isRefusal(login)) return login;
      if (!player.passwordId)
        return refuse('invalid_credentials', 'You have no password yet. PUT /api/me/credentials sets one.');
      if (!(await this.passwords.matches(player.passwordId, input.currentPassword))) {
        return refuse('invalid_credentials', 'The current password is wrong.');
      }
      return setPassword(player, keep('password', hash), login.id, nowMs);
    });
    return isRefusal(outcome) ? outcome : this.passwords.refuseOtherOnRetry(outcome, input.newPassword);
  }
}
