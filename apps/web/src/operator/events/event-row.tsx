import type { LoggedEvent } from '@duelog/client';
import { memo, useState } from 'react';
import { Link } from 'wouter';
import { formatInstant } from '../../language/formats.js';
import { text } from './events.text.js';
import { colourOf } from './log-colours.js';

export const EventRow = memo(function EventRow({ event }: { event: LoggedEvent }) {
  const { log, position, at, type, data, cause, requestId } = event;
  // A battle's log is large, so data is laid out only when it is asked for.
  const [isOpen, setOpen] = useState(false);
  return (
    <li className="event" style={colourOf(log)}>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          <strong>{type}</strong>{' '}
          <span className="commit">
            {log}/{position}
          </span>{' '}
          <span className="muted small">
            <time dateTime={at}>{formatInstant(at)}</time> · {text.causedBy} <code>{cause}</code>
          </span>
        </summary>
        {isOpen && <pre>{JSON.stringify(data, null, 2)}</pre>}
      </details>
      <Link
        className="small"
        href={`/operator/events?${new URLSearchParams({ requestId })}`}
        aria-label={text.traceEvent(type)}
      >
        {text.trace}
      </Link>
    </li>
  );
});
