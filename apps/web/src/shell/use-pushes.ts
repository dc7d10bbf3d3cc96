import type { PlayerEvent } from '@duelog/client';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { cache, duelog, useIsLeaving } from '../api/duelog.js';
import { moveOn } from '../api/intents.js';
import { serverNow } from '../api/server-clock.js';
import { keepTable } from '../api/table.js';
import { useIsLastSeenTab } from '../browser/last-seen-tab.js';
import { useIsVisible } from '../browser/visibility.js';
import { openMatch } from '../matches/open-match.js';
import { announce, announceMissedMatches } from './news.js';
import { awaitedMatch, EMPTY_SEAT, seatAfter } from './seat.js';

/** A browser allows six connections to a host. So of the hidden tabs only one listens, and tells the others. */
export function usePushes(viewerId: string) {
  const [seat, setSeat] = useState(EMPTY_SEAT);
  const [isLost, setLost] = useState(false);
  const heardAtMs = useRef<number>(undefined);
  const [isVisible, isLastSeen, isLeaving] = [useIsVisible(), useIsLastSeenTab(), useIsLeaving()];
  const listens = (isVisible || isLastSeen) && !isLeaving;

  const hear = useEffectEvent((event: PlayerEvent) => {
    if (event.type === 'table') keepTable(event.data);
    const matchId = awaitedMatch(seat, event);
    if (matchId) openMatch(matchId);
    setSeat((current) => seatAfter(current, event));
    announce(event, seat, viewerId);
    if (event.type === 'state' && heardAtMs.current)
      announceMissedMatches(heardAtMs.current, viewerId).catch(() => undefined);
    heardAtMs.current = serverNow();
    if (event.type === 'challenge.closed' || event.type === 'ticket.expired') moveOn();
    if (/^(state$|match\.|tournament\.)/.test(event.type)) void cache.invalidateQueries();
  });

  useEffect(() => {
    const otherTabs = new BroadcastChannel(`duelog.pushes.${viewerId}`);
    const hangUp = new AbortController();
    const options = { signal: hangUp.signal, onOpen: () => setLost(false), onDrop: () => setLost(true) };
    async function listen() {
      for await (const event of duelog.myEvents(options)) {
        hear(event);
        if (document.hidden) otherTabs.postMessage(event);
      }
    }
    // The stream fails for good only when the login has ended, and then the SDK logs the page out.
    if (listens) listen().catch(() => setLost(true));
    else otherTabs.onmessage = ({ data }: MessageEvent<PlayerEvent>) => hear(data);
    return () => {
      hangUp.abort();
      otherTabs.close();
    };
  }, [listens, viewerId]);

  return { ...seat, isLost };
}
