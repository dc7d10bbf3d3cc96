import { accountsCalls, findEvent, type InputOf, isRefusal, refuse, refuseField } from '@duelog/contracts';
import { confirming, done, type Origin } from '@duelog/event-store';
import { Answers } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { ban, deletePlayer, rename, setPassword, unban } from '../domain/identity.js';
import { groupOf, refuseMerged, survivorOf } from '../domain/merges.js';
import { changeWallet } from '../domain/wallet.js';
import { ledgerEntry } from '../queries/ledger.controller.js';

import { Nicknames } from './nicknames.js';
import { Passwords } from './passwords.js';
import { Players } from './players.js';

/** What the operator does to a player, and the deletion that players can also do themselves. */
@Controller()
export class ModerationController {
  constructor(
    private readonly nicknames: Nicknames,
    private readonly players: Players,
    private readonly passwords: Passwords,
  ) {}

  @Answers(accountsCalls.rename)
  async rename({ playerId, nickname }: InputOf<typeof accountsCalls.rename>, origin: Origin) {
    const outcome = await this.players.change(playerId, origin, (player, { keep }) =>
      this.nicknames.change(player, nickname, (previousId) =>
        rename(player, previousId, keep('nickname', nickname)),
      ),
    );
    return done(outcome);
  }

  @Answers(accountsCalls.resetPassword)
  async resetPassword(
    { playerId, newPassword }: InputOf<typeof accountsCalls.resetPassword>,
    origin: Origin,
  ) {
    const hash = await this.passwords.hashNew('newPassword', newPassword);
    if (isRefusal(hash)) return hash;
    const outcome = await this.players.change(
      playerId,
      origin,
      (player, { nowMs, keep }) =>
        refuseMerged(player) ?? setPassword(player, keep('password', hash), null, nowMs),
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
    const outcome = await this.players.change(playerId, origin, async (named, { nowMs, load }) => {
      const player = await survivorOf(named, load);
      if (password !== undefined && player.passwordId) {
        if (password === null) return refuseField('password', 'Required');
        if (!(await this.passwords.matches(player.passwordId, password)))
          return refuse('invalid_credentials', 'The password is wrong.');
      }
      return (await groupOf(player, load)).flatMap((each) => deletePlayer(each, nowMs));
    });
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
