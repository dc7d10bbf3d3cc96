import { z } from 'zod';
import type { Source } from '../services.js';
import { type Commit, type Event, schemaOf } from './event.js';

const DATA_VERSION = 1;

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

/** A commit as it is published: JSON, with each event a CloudEvent 1.0. */
export function encodeMessage(source: Source, { logId, commit }: Message): string {
  const { position, at, actor, cause, correlationId } = commit;
  const events = commit.events.map(({ type, data }, index) => ({
    specversion: '1.0',
    id: `${position}-${index}`,
    source: `/duelog/${source}`,
    type,
    time: at,
    dataversion: DATA_VERSION,
    data,
  }));
  return JSON.stringify({ logId, position, at, actor, cause, correlationId, events });
}

/** Throws if the text is no commit. An event of a type from a later release is left out: nothing handles it. */
export function decodeMessage(source: Source, text: string): Message {
  const { logId, events: published, ...header } = messageSchema.parse(JSON.parse(text));
  const events = published.flatMap(({ type, dataversion, data }) => {
    const schema = schemaOf(source, type);
    if (!schema) return [];
    const where = `${type} at ${source}/${header.position}`;
    if (dataversion > DATA_VERSION) throw new Error(`${where} comes from a newer Duelog. Upgrade this one.`);
    const parsed = schema.safeParse(data);
    if (!parsed.success) throw new Error(`${where} is malformed: ${z.prettifyError(parsed.error)}`);
    return [{ type, data: parsed.data } as Event];
  });
  return { logId, commit: { ...header, events } };
}
