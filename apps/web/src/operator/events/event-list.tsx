import type { EventFilters } from '@duelog/client';
import { Pause, Play } from 'lucide-react';
import { useState } from 'react';
import type { Reader } from '../../api/intents.js';
import { describeProblem } from '../../api/problems.text.js';
import { words } from '../../language/words.text.js';
import { Button } from '../../ui/button.js';
import { Loaded } from '../../ui/loaded.js';
import { Card } from '../../ui/page.js';
import { EventRow } from './event-row.js';
import { text } from './events.text.js';
import { RequestWay } from './request-way.js';
import { MAX_SHOWN_EVENTS, type ShownEvent, useEvents } from './use-events.js';

export function EventList({ admin, filters }: { admin: Reader; filters: EventFilters }) {
  const { past, events, isFull, isLost, failure } = useEvents(admin, filters);
  // A pause holds the list still. Events go on arriving behind it, so none is missed.
  const [held, hold] = useState<ShownEvent[] | null>(null);
  const shown = held ?? events;
  const state = failure ? 'stopped' : isLost ? 'lost' : held ? 'paused' : 'live';
  const controls = (
    <div className="row">
      <span
        role="status"
        className={`badge ${{ live: 'good', paused: 'muted', lost: 'bad', stopped: 'bad' }[state]}`}
      >
        {text.states[state]}
      </span>
      <Button look="small" onClick={() => hold(held ? null : events)}>
        {held ? <Play /> : <Pause />} {held ? text.resume : text.pause}
      </Button>
    </div>
  );
  function searchFurther() {
    hold(null);
    void past.fetchNextPage();
  }

  return (
    <Loaded query={past}>
      {() => (
        <>
          {filters.requestId && shown.length > 0 && (
            <RequestWay events={shown} isWhole={Object.keys(filters).length === 1} />
          )}
          <Card title={text.newestFirst} aside={controls}>
            {state === 'stopped' && (
              <p role="alert" className="notice bad">
                {describeProblem(failure)}
              </p>
            )}
            {shown.length === 0 ? (
              <p className="empty">{past.hasNextPage ? text.noneRecent : text.none}</p>
            ) : (
              <ol>
                {shown.map((event) => (
                  <EventRow key={event.key} event={event} />
                ))}
              </ol>
            )}
            {isFull && <p className="muted small">{text.full(MAX_SHOWN_EVENTS)}</p>}
            {!isFull && past.hasNextPage && (
              <Button disabled={past.isFetchingNextPage} onClick={searchFurther}>
                {past.isFetchNextPageError ? words.retry : text.searchFurther}
              </Button>
            )}
          </Card>
        </>
      )}
    </Loaded>
  );
}
