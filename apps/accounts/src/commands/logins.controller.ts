import {
  accountsCalls,
  findEvent,
  type InputOf,
  isRefusal,
  type Refusal,
  refuse,
  type SessionRecord,
} from '@duelog/contracts';
import { confirming, done, type Origin } from '@duelog/event-store';
import { Answers, type Claims, Runtime, TOKEN_SECONDS, Tokens } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import { setPassword } from '../domain/identity.js';
import {
  logIn,
  loginEnded,
  type LoginRequest,
  logOut,
  refreshLogin,
  requireLogin,
  wrongCredentials,
} from '../domain/logins.js';
import { Directory } from '../queries/directory.js';
import { Activity } from '../storage/activity.js';
import { Passwords } from './passwords.js';
import { Players } from './players.js';

/** Each try costs a hash. Any further namesake logs in by their own spelling. */
const MAX_NAMESAKES_TRIED = 4;

@Controller()
export class LoginsController {
  private readonly tokens: Tokens;

  constructor(
    private readonly players: Players,
    private readonly passwords: Passwords,
    private readonly directory: Directory,
    private readonly activity: Activity,
    { settings, clock }: Runtime,
  ) {
    this.tokens = new Tokens(settings.DUELOG_JWT_SECRET, clock);
  }

  @Answers(accountsCalls.logIn)
  async logIn({ nickname, password }: InputOf<typeof accountsCalls.logIn>, origin: Origin) {
    const owner = await this.ownerOf(nickname, password);
    if (!owner) return wrongCredentials();
    const { playerId, passwordId } = owner;

    const loginId = uuid();
    const outcome = await this.players.change(playerId, origin, (player, { nowMs }) =>
      confirming('PresenceChanged', logIn(player, passwordId, loginRequest(loginId, nowMs))),
    );
    if (isRefusal(outcome)) return outcome.refused === 'not_found' ? wrongCredentials() : outcome;
    return this.session({ playerId, loginId, generation: 0 });
  }

  @Answers(accountsCalls.refresh)
  async refresh({ refreshToken }: InputOf<typeof accountsCalls.refresh>, origin: Origin) {
    const claims = this.tokens.verify('refresh', refreshToken);
    if (!claims)
      return refuse('unauthenticated', 'This refresh token is not valid, or has expired. Log in again.');
    const outcome = await this.players.change(claims.playerId, origin, (player, { nowMs }) =>
      confirming(
        'PresenceChanged',
        refreshLogin(player, claims.generation, loginRequest(claims.loginId, nowMs)),
      ),
    );
    if (isRefusal(outcome)) return outcome.refused === 'not_found' ? loginEnded('deleted') : outcome;
    if (findEvent(outcome.events, 'PlayerLoggedOut'))
      return {
        ...loginEnded('token_reused'),
        detail: 'This refresh token was used before, so its login has ended.',
      };
    const login = requireLogin(await this.players.load(claims.playerId), claims.loginId);
    return isRefusal(login) ? login : this.session({ ...claims, generation: login.generation });
  }

  @Answers(accountsCalls.logOut)
  async logOut({ playerId, loginId }: InputOf<typeof accountsCalls.logOut>, origin: Origin) {
    return done(
      await this.players.change(playerId, origin, (player, { nowMs }) => logOut(player, loginId, nowMs)),
    );
  }

  @Answers(accountsCalls.changePassword)
  async changePassword(input: InputOf<typeof accountsCalls.changePassword>, origin: Origin) {
    const hash = await this.passwords.hashNew('newPassword', input.newPassword);
    if (isRefusal(hash)) return hash;
    const outcome = await this.players.change(input.playerId, origin, async (player, { nowMs, keep }) => {
      const login = requireLogin(player, input.loginId);
      if (isRefusal(login)) return login;
      if (!(await this.passwords.matches(player.passwordId, input.currentPassword))) {
        return refuse('invalid_credentials', 'The current password is wrong.');
      }
      return setPassword(player, keep('password', hash), login.id, nowMs);
    });
    return isRefusal(outcome) ? outcome : this.passwords.refuseOtherOnRetry(outcome, input.newPassword);
  }

  private async ownerOf(nickname: string, password: string) {
    const meant = (await this.directory.meantBy(nickname)).slice(0, MAX_NAMESAKES_TRIED).map(({ id }) => id);
    // An unknown nickname takes the same steps as a known one, and so the same time.
    for (const playerId of meant.length > 0 ? meant : ['nobody']) {
      const { passwordId } = await this.players.load(playerId);
      if ((await this.passwords.matches(passwordId, password)) && passwordId) return { playerId, passwordId };
    }
    return undefined;
  }

  private async session(claims: Claims): Promise<SessionRecord | Refusal> {
    const [player] = await Promise.all([
      this.directory.byId(claims.playerId),
      this.activity.noteRequest(claims.playerId),
    ]);
    if (!player) return loginEnded('deleted');
    return {
      accessToken: this.tokens.sign('access', claims),
      refreshToken: this.tokens.sign('refresh', claims),
      expiresIn: TOKEN_SECONDS.access,
      // The view may not have caught up with this login yet.
      player: { ...player, online: true },
    };
  }
}

function loginRequest(loginId: string, nowMs: number): LoginRequest {
  return { loginId, nowMs, expiresAt: new Date(nowMs + TOKEN_SECONDS.refresh * 1_000).toISOString() };
}
