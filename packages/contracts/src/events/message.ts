import { z } from 'zod';
import type { LogName } from '../services.js';
import { type Commit, type PublishedCommit, readEvents, schemaOf } from './event.js';

const messageSchema = z.object({
  logId: z.string(),
  position: z.int().min(1),
  at: z.string(),
  actor: z.string(),
  cause: z.string(),
  correlationId: z.string(),
  events: z.array(z.object({ type: z.string(), dataversion: z.int(), data: z.unknown() })),
});

export interface Message {
  /** Tells this log from any other that was ever written to the same topic. */
  logId: string;
  commit: Commit;
}

/** A restore reuses positions. The time tells the new events from the undone ones, and a restored one keeps its id. */
const eventId = ({ position, at }: PublishedCommit, index: number) =>
  `${position}-${index}-${Date.parse(at)}`;

/** The ids in the messages that release 0.1.0 published. */
export const timelessEventId: typeof eventId = ({ position }, index) => `${position}-${index}`;

/** A commit as it is published: JSON, with each event a CloudEvent 1.0 in the version that was stored. */
export function encodeMessage(
  source: LogName,
  { logId, commit }: { logId: string; commit: PublishedCommit },
  idOf = eventId,
): string {
  const { position, at, actor, cause, correlationId } = commit;
  const events = commit.events.map(({ type, version = 1, data }, index) => ({
    specversion: '1.0',
    id: idOf(commit, index),
    source: `/duelog/${source}`,
    type,
    time: at,
    dataversion: version,
    data,
  }));
  return JSON.stringify({ logId, position, at, actor, cause, correlationId, events });
}

/** Reads a message as `readEvents` reads a stored commit. Throws if it is no commit, or a wanted event is malformed. */
export function decodeMessage(source: LogName, text: string, wanted?: readonly string[]): Message {
  const { logId, events: published, ...header } = messageSchema.parse(JSON.parse(text));
  const stored = published.map(({ type, dataversion, data }) => ({ type, version: dataversion, data }));
  const events = readEvents(source, { position: header.position, events: stored }, wanted);
  for (const { type, data } of events) {
    const issues =
      schemaOf(source, type)
        ?.safeParse(data, { reportInput: true })
        .error?.issues.filter((issue) => !isNewEnumValue(issue)) ?? [];
    if (issues.length > 0)
      throw new Error(`${type} at ${source}/${header.position} is malformed: ${z.prettifyError({ issues })}`);
  }
  return { logId, commit: { ...header, events } };
}

/** A later release may add to any list of names. A reader that would copy the value into an event of its own stops there. */
function isNewEnumValue(issue: z.core.$ZodIssue): boolean {
  return (
    issue.code === 'invalid_value' && typeof issue.input === 'string' && typeof issue.values[0] === 'string'
  );
}
