import type { PlayerEvent } from '@duelog/client';
import { useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import { cache, duelog, useIsLeaving } from '../api/duelog.js';
import { nameOf } from '../language/words.text.js';
import { openMatch } from '../matches/open-match.js';
import { showToast } from '../ui/toasts.js';
import { awaitedMatch, EMPTY_SEAT, seatAfter } from './seat.js';
import { text } from './shell.text.js';

function watchVisibility(watcher: () => void) {
  document.addEventListener('visibilitychange', watcher);
  return () => document.removeEventListener('visibilitychange', watcher);
}

function announce({ type, data }: PlayerEvent, viewerId: string): void {
  if (type === 'ticket.expired') showToast({ text: text.ticketExpired });
  if (type === 'challenge.closed' && data.challenger.id === viewerId) {
    if (data.status === 'declined') showToast({ text: text.declined(nameOf(data.opponent)) });
    if (data.status === 'expired') showToast({ text: text.unanswered(nameOf(data.opponent)) });
  }
  if (type === 'match.ended' && data.startedBy === 'player' && data.log?.length) {
    const attacker = data.sides[0]?.player;
    const link = { href: `/matches/${data.id}`, label: text.watch };
    if (attacker && attacker.id !== viewerId) showToast({ text: text.attacked(nameOf(attacker)), link });
  }
}

/** A hidden tab hangs up: a browser allows six connections to a host, and each tab would keep one. */
export function usePushes(viewerId: string) {
  const [seat, setSeat] = useState(EMPTY_SEAT);
  const [isLost, setLost] = useState(false);
  const isVisible = useSyncExternalStore(watchVisibility, () => !document.hidden);
  const isLeaving = useIsLeaving();

  const hear = useEffectEvent((event: PlayerEvent) => {
    const matchId = awaitedMatch(seat, event);
    if (matchId) openMatch(matchId);
    setSeat((current) => seatAfter(current, event));
    announce(event, viewerId);
    if (event.type === 'state' || event.type.startsWith('match.')) void cache.invalidateQueries();
  });

  useEffect(() => {
    if (!isVisible || isLeaving) return;
    const hangUp = new AbortController();
    const options = { signal: hangUp.signal, onOpen: () => setLost(false), onDrop: () => setLost(true) };
    async function listen() {
      for await (const event of duelog.myEvents(options)) hear(event);
    }
    // The stream fails for good only when the login has ended, and then the SDK logs the page out.
    listen().catch(() => setLost(true));
    return () => hangUp.abort();
  }, [isVisible, isLeaving]);

  return { ...seat, isLost };
}
