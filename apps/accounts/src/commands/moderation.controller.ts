import {
  accountsCalls,
  type AccountsEvent,
  findEvent,
  type InputOf,
  isRefusal,
  refuse,
  refuseField,
} from '@duelog/contracts';
import { confirming, done, EventStore, type Origin } from '@duelog/event-store';
import { Answers } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import {
  ban,
  deletePlayer,
  nicknameKey,
  nicknameTaken,
  rename,
  setPassword,
  unban,
} from '../domain/identity.js';
import { changeWallet } from '../domain/wallet.js';
import { ledgerEntry } from '../queries/ledger.controller.js';
import { Erasables } from '../storage/erasables.js';
import { Passwords } from './passwords.js';
import { Players } from './players.js';

/** What the operator does to a player, and the deletion that players can also do themselves. */
@Controller()
export class ModerationController {
  constructor(
    private readonly store: EventStore<AccountsEvent>,
    private readonly players: Players,
    private readonly passwords: Passwords,
    private readonly erasables: Erasables,
  ) {}

  @Answers(accountsCalls.rename)
  async rename({ playerId, nickname }: InputOf<typeof accountsCalls.rename>, origin: Origin) {
    const outcome = await this.players.change(playerId, origin, async (player, { keep }) => {
      const key = nicknameKey(nickname);
      const [current = '', holder] = await Promise.all([
        this.erasables.textOf(player.nicknameId),
        this.store.log.holderOf(key),
      ]);
      // A new spelling of the player's own nickname keeps the key that they hold.
      const isOwn = nicknameKey(current) === key;
      if (holder && !isOwn) return nicknameTaken();
      return {
        events: rename(player, player.nicknameId!, keep('nickname', nickname)),
        keys: isOwn ? [] : [key],
      };
    });
    return done(outcome);
  }

  @Answers(accountsCalls.resetPassword)
  async resetPassword(
    { playerId, newPassword }: InputOf<typeof accountsCalls.resetPassword>,
    origin: Origin,
  ) {
    const hash = await this.passwords.hashNew('newPassword', newPassword);
    if (isRefusal(hash)) return hash;
    const outcome = await this.players.change(playerId, origin, (player, { nowMs, keep }) =>
      setPassword(player, keep('password', hash), null, nowMs),
    );
    return isRefusal(outcome) ? outcome : this.passwords.refuseOtherOnRetry(outcome, newPassword);
  }

  @Answers(accountsCalls.ban)
  async ban({ playerId, reason }: InputOf<typeof accountsCalls.ban>, origin: Origin) {
    return done(
      await this.players.change(playerId, origin, (player, { nowMs, keep }) =>
        ban(player, keep('note', reason), nowMs),
      ),
    );
  }

  @Answers(accountsCalls.unban)
  async unban({ playerId }: InputOf<typeof accountsCalls.unban>, origin: Origin) {
    return done(
      await this.players.change(playerId, origin, (player) => confirming('PlayerUnbanned', unban(player))),
    );
  }

  @Answers(accountsCalls.delete)
  async delete({ playerId, password }: InputOf<typeof accountsCalls.delete>, origin: Origin) {
    const outcome = await this.players.change(playerId, origin, async (player, { nowMs }) =>
      password === undefined || (await this.passwords.matches(player.passwordId, password))
        ? deletePlayer(player, nowMs)
        : refuse('invalid_credentials', 'The password is wrong.'),
    );
    return done(outcome);
  }

  @Answers(accountsCalls.adjustWallet)
  async adjustWallet(
    { playerId, cents, reason }: InputOf<typeof accountsCalls.adjustWallet>,
    origin: Origin,
  ) {
    if (cents === 0) return refuseField('amount', 'An adjustment cannot be zero');
    const outcome = await this.players.change(playerId, origin, (player, { keep }) =>
      changeWallet(player, { cents, reason: 'adjustment', noteId: keep('note', reason) }),
    );
    return isRefusal(outcome)
      ? outcome
      : ledgerEntry(findEvent(outcome.events, 'WalletChanged')!, outcome.at, reason);
  }
}
