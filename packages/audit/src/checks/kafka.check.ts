import { isDeepStrictEqual } from 'node:util';
import { encodeMessage, type LogName, LOGS, type PublishedCommit, timelessEventId } from '@duelog/contracts';
import type { Topic } from '@duelog/event-log';
import type { Check, Evidence, Findings } from '../check.js';
import { readStoredLog } from '../read-log.js';

const SILENCE_TIMEOUT_MS = 30_000;

interface Published {
  offset: number;
  /** NaN for a message that is no commit. */
  position: number;
  content: unknown;
}

export const kafkaCheck: Check = {
  name: 'kafka',
  invariant: "Each topic holds its store's commits, and nothing else",
  unit: 'messages',
  isApplicable: ({ kafka }) => kafka !== undefined,
  async run(evidence, findings) {
    for (const source of LOGS) {
      const published = await checkTopic(source, evidence.kafka!.topic(source), evidence, findings);
      findings.pending += Math.max(evidence.cut.logs[source].head - published, 0);
    }
  },
};

/** Gives the last position that the topic holds. A relay may send a commit again, but skips none. */
async function checkTopic(
  source: LogName,
  topic: Topic,
  evidence: Evidence,
  findings: Findings,
): Promise<number> {
  const logId = evidence.cut.logs[source].logId ?? '';
  let furthest = 0;
  for await (const messages of readPublished(topic, evidence.signal)) {
    const stored = await storedCommits(source, messages, evidence);
    for (const { offset, position, content } of messages) {
      const where = `Offset ${offset} of ${topic.name}`;
      const commit = stored.get(position);
      findings.checked++;
      if (!commit) {
        findings.violation(`${where} is no commit that the store holds.`);
        continue;
      }
      const equals = (text: string) => isDeepStrictEqual(content, JSON.parse(text));
      const message = { logId, commit };
      if (!equals(encodeMessage(source, message)) && !equals(encodeMessage(source, message, timelessEventId)))
        findings.violation(`${where} differs from ${source}/${position}.`);
      if (position > furthest + 1)
        findings.violation(`${where} jumps from position ${furthest} to ${position}.`);
      furthest = Math.max(furthest, position);
    }
  }
  return furthest;
}

async function storedCommits(source: LogName, messages: Published[], { databases }: Evidence) {
  const stored = new Map<number, PublishedCommit>();
  for (const { position } of messages) {
    if (!Number.isSafeInteger(position) || stored.has(position)) continue;
    for await (const commits of readStoredLog(
      databases[source],
      position - 1,
      position - 1 + messages.length,
    )) {
      for (const commit of commits) stored.set(commit.position, commit);
    }
  }
  return stored;
}

/** The messages that the topic holds at this moment, in batches. */
async function* readPublished(topic: Topic, signal: AbortSignal): AsyncGenerator<Published[]> {
  if (!(await topic.exists())) return;
  const { low, high } = await topic.span();
  if (low === high) return;
  const silence = new AbortController();
  const timeout = setTimeout(() => silence.abort(), SILENCE_TIMEOUT_MS);
  try {
    for await (const messages of topic.read(low, AbortSignal.any([signal, silence.signal]))) {
      const published = messages.map(({ offset, value }) => ({
        offset: Number(offset),
        ...parse(String(value)),
      }));
      yield published.filter(({ offset }) => offset < high);
      if (published.some(({ offset }) => offset >= high - 1)) return;
      timeout.refresh();
    }
    throw new Error(`Kafka stopped delivering ${topic.name}.`);
  } finally {
    clearTimeout(timeout);
  }
}

function parse(text: string): Omit<Published, 'offset'> {
  try {
    const content = JSON.parse(text) as { position: unknown };
    return { position: Number(content.position), content };
  } catch {
    return { position: NaN, content: text };
  }
}
