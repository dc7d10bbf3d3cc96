import type { AccountsEvent } from '@duelog/contracts';
import type { Player } from './player.js';

export type GuestMode = 'casual' | 'ranked' | 'off';

export function setGuest({ id, guest: before }: Player, guest: Player['guest']): AccountsEvent[] {
  return guest === before ? [] : [{ type: 'GuestChanged', data: { playerId: id, guest } }];
}

/** With guests off, those who are here already stay as casual ones, so that they can still sign up. */
export function guestUnder(mode: GuestMode): Player['guest'] {
  return mode === 'ranked' ? 'ranked' : 'casual';
}

/** A view reads no setting, so a changed one reaches each guest as an event, when they next log in or refresh. */
export function followGuestMode(player: Player, mode: GuestMode): AccountsEvent[] {
  return player.guest ? setGuest(player, guestUnder(mode)) : [];
}
