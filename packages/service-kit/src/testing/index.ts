import { decodeMessage, encodeMessage, isRefusal, LOGS, systemCalls } from '@duelog/contracts';
import { draftOf, ScratchDatabases, TestClock } from '@duelog/event-store/testing';
import { Runtime } from '../process/runtime.js';
import { settingsSchema } from '../settings/settings.schema.js';

const WAIT_MS = 60_000;

/** What is left of a call or an answer when it has crossed a socket. */
export const overTheWire = (value) => JSON.parse(JSON.stringify(value));

/** Runs one service on real MongoDB. The test plays the gateway, and writes the other services' logs. */
export async function runAlone(service, start, games, env = {}) {
  const databases = new ScratchDatabases();
  const settings = settingsSchema.parse({
    MONGODB_URL: process.env.MONGODB_URL,
    DUELOG_NAMESPACE: databases.namespace,
    DUELOG_JWT_SECRET: 'test',
    DUELOG_LOG_LEVEL: 'silent',
    ...env,
  });
  const clock = new TestClock();
  const runtime = new Runtime(settings, games, clock);
  const logs = {};
  for (const source of LOGS) logs[source] = await databases.openLog(source);
  for (const source of LOGS.filter((other) => other !== service)) runtime.eventLog.publish(logs[source]);
  const running = await start(runtime).catch(async (error) => {
    await databases.close();
    throw error;
  });

  async function send({ pattern }, input) {
    const envelope = overTheWire({ input, context: { actor: 'admin', correlationId: 'test' } });
    return overTheWire(await runtime.neighbours.get(service)(pattern, envelope));
  }

  async function reach(source, position) {
    const { value } = await send(systemCalls.reached, { source, position, waitMs: WAIT_MS });
    if (typeof value !== 'number') throw new Error(`${service} did not reach ${source}/${position}.`);
  }

  return {
    clock,
    connection: logs[service].connection,

    /** Gives the call's value or refusal, once the service's own views show it. */
    async call(call, input) {
      const answer = await send(call, input);
      if (isRefusal(answer)) return answer;
      await reach(service, answer.position);
      return answer.value;
    },

    async deliver(source, commits) {
      for (const { events } of commits) await logs[source].append(draftOf(events));
      await reach(source, logs[source].head.position);
    },

    /** The service's events as a consumer gets them from Kafka, and so checked against the schemas. */
    async published(type, log = service) {
      await logs[log].refreshHead();
      const messages = (await logs[log].read(0)).map((commit) =>
        encodeMessage(log, { logId: 'test', commit }),
      );
      const events = messages.flatMap((text) => decodeMessage(log, text).commit.events);
      return type ? events.filter((event) => event.type === type).map(({ data }) => data) : events;
    },

    async close() {
      await running.close();
      await databases.close();
    },
  };
}
