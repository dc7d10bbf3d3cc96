import type { Settings } from '@duelog/service-kit';
import type { TicketClock } from '../domain/tickets.js';

/** A moment, with the periods that the settings give to tickets and cooldowns. */
export function clockAt(nowMs: number, settings: Settings): TicketClock {
  return {
    nowMs,
    ticketMs: settings.DUELOG_TICKET_SECONDS * 1_000,
    cooldownMs: settings.DUELOG_COOLDOWN_SECONDS * 1_000,
  };
}
