import { accountsCalls, type InputOf, isRefusal, refuse, type WayIn } from '@duelog/contracts';
import { done, type Origin } from '@duelog/event-store';
import { Answers, Runtime } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { guestUnder, setGuest } from '../domain/guests.js';
import { register } from '../domain/identity.js';
import { identityTaken, link, linked, unlink } from '../domain/links.js';
import { wrongCredentials } from '../domain/logins.js';
import type { Player } from '../domain/player.js';
import { Erasables } from '../storage/erasables.js';
import { Nicknames } from './nicknames.js';
import { Players } from './players.js';
import { Sessions } from './sessions.js';
import { identityKey, textOfWay, WaysIn } from './ways-in.js';

/** The ways in that need no password: a guest's device, and accounts elsewhere. */
@Controller()
export class IdentitiesController {
  constructor(
    private readonly players: Players,
    private readonly nicknames: Nicknames,
    private readonly waysIn: WaysIn,
    private readonly sessions: Sessions,
    private readonly erasables: Erasables,
    private readonly runtime: Runtime,
  ) {}

  @Answers(accountsCalls.signIn)
  async signIn({ way, newcomer }: InputOf<typeof accountsCalls.signIn>, origin: Origin) {
    if (newcomer) {
      const outcome = await this.welcome(way, newcomer.nickname, origin);
      if (isRefusal(outcome) && outcome.refused !== 'identity_taken') return outcome;
    }
    const owner = await this.waysIn.ownerOf(textOfWay(way));
    if (owner) return this.sessions.open(owner, origin);
    return newcomer ? wrongCredentials() : refuse('not_found', 'No player has this way in.');
  }

  @Answers(accountsCalls.link)
  async link({ playerId, identity, loginId }: InputOf<typeof accountsCalls.link>, origin: Origin) {
    const text = textOfWay(identity);
    const outcome = await this.players.change(playerId, origin, async (player, { keep }) => {
      const owner = await this.waysIn.ownerOf(text);
      if (owner) return owner.playerId === playerId ? [] : identityTaken();
      const events = link(player, identity.provider, keep('identity', text), loginId);
      return isRefusal(events) ? events : { events, keys: [identityKey(text)] };
    });
    return done(outcome);
  }

  @Answers(accountsCalls.unlink)
  async unlink({ playerId, provider }: InputOf<typeof accountsCalls.unlink>, origin: Origin) {
    return done(await this.players.change(playerId, origin, (player) => unlink(player, provider)));
  }

  @Answers(accountsCalls.identities)
  async list({ playerId }: InputOf<typeof accountsCalls.identities>) {
    const { identities } = await this.players.load(playerId);
    const documents = await Promise.all(identities.map(({ id }) => this.erasables.fieldsOf(id)));
    return identities.flatMap(({ provider, linkedAt }, index) => {
      const { subject } = documents[index]!;
      return typeof subject === 'string' ? { provider, subject, linkedAt } : [];
    });
  }

  /** Of several first logins at once, one takes the identity's key. The others are told that it is taken. */
  private welcome(way: WayIn, wished: string | undefined, origin: Origin) {
    const text = textOfWay(way);
    const isGuest = 'deviceSecret' in way;
    return this.players.create(origin, async (player, { keep }) => {
      if (await this.waysIn.ownerOf(text)) return identityTaken();
      const name = await this.nicknames.invent(wished, isGuest ? 'Guest' : 'Player');
      if (isRefusal(name)) return name;
      const wayId = keep('identity', text);
      const ids = {
        nicknameId: keep('nickname', name.nickname),
        passwordId: null,
        ...(isGuest && { deviceId: wayId }),
      };
      const arrive = (made: Player) =>
        isGuest
          ? setGuest(made, guestUnder(this.runtime.settings.DUELOG_GUESTS))
          : linked(made, way.provider, wayId);
      const events = await register(player, ids, [arrive]);
      return isRefusal(events) ? events : { events, keys: [...name.keys, identityKey(text)] };
    });
  }
}
