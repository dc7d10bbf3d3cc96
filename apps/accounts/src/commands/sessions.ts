import { isRefusal, type PlayerRecord, type Refusal, type SessionRecord } from '@duelog/contracts';
import { confirming, type Origin } from '@duelog/event-store';
import { type Claims, Runtime, TOKEN_SECONDS, Tokens } from '@duelog/service-kit';
import { Injectable } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import { logIn, loginEnded, type LoginRequest, wrongCredentials } from '../domain/logins.js';
import { Directory, recordOf } from '../queries/directory.js';
import { Activity } from '../storage/activity.js';
import { Erasables } from '../storage/erasables.js';
import { Players } from './players.js';

/** The steps that every way of logging in shares. */
@Injectable()
export class Sessions {
  readonly tokens: Tokens;

  constructor(
    private readonly players: Players,
    private readonly directory: Directory,
    private readonly erasables: Erasables,
    private readonly activity: Activity,
    private readonly runtime: Runtime,
  ) {
    this.tokens = new Tokens(runtime.settings.DUELOG_JWT_SECRET, runtime.clock);
  }

  /** `wayId` is the password, device secret or identity that the caller has shown. */
  async open({ playerId, wayId }: { playerId: string; wayId: string }, origin: Origin) {
    const loginId = uuid();
    const outcome = await this.players.change(playerId, origin, (player, { nowMs }) => {
      const events = logIn(player, wayId, this.request(loginId, nowMs));
      // A racing first login may have made the guest a moment ago.
      return confirming(player.guest ? 'GuestChanged' : 'PresenceChanged', events);
    });
    if (isRefusal(outcome)) return outcome.refused === 'not_found' ? wrongCredentials() : outcome;
    return this.issue({ playerId, loginId, generation: 0 });
  }

  request(loginId: string, nowMs: number): LoginRequest {
    const expiresAt = new Date(nowMs + TOKEN_SECONDS.refresh * 1_000).toISOString();
    return { loginId, nowMs, expiresAt, guestMode: this.runtime.settings.DUELOG_GUESTS };
  }

  async issue(claims: Claims): Promise<SessionRecord | Refusal> {
    const [listed] = await Promise.all([
      this.directory.byId(claims.playerId),
      this.activity.noteRequest(claims.playerId),
    ]);
    // The view may not have caught up with this login yet, nor with a player who has just been made.
    const player = listed ?? (await this.newcomer(claims.playerId));
    if (!player) return loginEnded('deleted');
    return {
      accessToken: this.tokens.sign('access', claims),
      refreshToken: this.tokens.sign('refresh', claims),
      expiresIn: TOKEN_SECONDS.access,
      player: { ...player, online: true },
    };
  }

  private async newcomer(playerId: string): Promise<PlayerRecord | null> {
    const { nicknameId, registeredAt: createdAt, guest } = await this.players.load(playerId);
    return recordOf({ _id: playerId, nickname: await this.erasables.textOf(nicknameId), createdAt, guest });
  }
}
