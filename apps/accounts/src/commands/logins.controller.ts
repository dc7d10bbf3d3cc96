import { accountsCalls, findEvent, type InputOf, isRefusal, refuse } from '@duelog/contracts';
import { confirming, done, type Origin } from '@duelog/event-store';
import { Answers } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { loginEnded, logOut, refreshLogin, requireLogin, wrongCredentials } from '../domain/logins.js';
import { Directory } from '../queries/directory.js';
import { Passwords } from './passwords.js';
import { Players } from './players.js';
import { Sessions } from './sessions.js';

/** Each try costs a hash. Any further namesake logs in by their own spelling. */
const MAX_NAMESAKES_TRIED = 4;

@Controller()
export class LoginsController {
  constructor(
    private readonly players: Players,
    private readonly passwords: Passwords,
    private readonly directory: Directory,
    private readonly sessions: Sessions,
  ) {}

  @Answers(accountsCalls.logIn)
  async logIn({ nickname, password }: InputOf<typeof accountsCalls.logIn>, origin: Origin) {
    const owner = await this.ownerOf(nickname, password);
    return owner ? this.sessions.open(owner, origin) : wrongCredentials();
  }

  @Answers(accountsCalls.refresh)
  async refresh({ refreshToken }: InputOf<typeof accountsCalls.refresh>, origin: Origin) {
    const claims = this.sessions.tokens.verify('refresh', refreshToken);
    if (!claims)
      return refuse('unauthenticated', 'This refresh token is not valid, or has expired. Log in again.');
    const outcome = await this.players.change(claims.playerId, origin, (player, { nowMs }) =>
      confirming(
        'PresenceChanged',
        refreshLogin(player, claims.generation, this.sessions.request(claims.loginId, nowMs)),
      ),
    );
    if (isRefusal(outcome)) return outcome.refused === 'not_found' ? loginEnded('deleted') : outcome;
    if (findEvent(outcome.events, 'PlayerLoggedOut'))
      return {
        ...loginEnded('token_reused'),
        detail: 'This refresh token was used before, so its login has ended.',
      };
    const login = requireLogin(await this.players.load(claims.playerId), claims.loginId);
    return isRefusal(login) ? login : this.sessions.issue({ ...claims, generation: login.generation });
  }

  @Answers(accountsCalls.logOut)
  async logOut({ playerId, loginId }: InputOf<typeof accountsCalls.logOut>, origin: Origin) {
    return done(
      await this.players.change(playerId, origin, (player, { nowMs }) => logOut(player, loginId, nowMs)),
    );
  }

  private async ownerOf(nickname: string, password: string) {
    const meant = (await this.directory.meantBy(nickname))
      .slice(0, MAX_NAMESAKES_TRIED)
      .map(({ _id }) => _id);
    // An unknown nickname takes the same steps as a known one, and so the same time.
    for (const playerId of meant.length > 0 ? meant : ['nobody']) {
      const { passwordId } = await this.players.load(playerId);
      if ((await this.passwords.matches(passwordId, password)) && passwordId)
        return { playerId, wayId: passwordId };
    }
    return undefined;
  }
}
