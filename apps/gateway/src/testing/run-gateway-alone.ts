import { BACKENDS, LOGS, logsOf, refuse, systemCalls } from '@duelog/contracts';
import { draftOf, ScratchDatabases } from '@duelog/event-store/testing';
import { loadGames } from '@duelog/games';
import { freePort, LOOPBACK, waitUntil } from '@duelog/local-stack';
import { Runtime, settingsSchema, Tokens } from '@duelog/service-kit';
import { overTheWire } from '@duelog/service-kit/testing';
import { start } from '../main.js';

const WAIT_MS = 60_000;
const JWT_SECRET = 'test';

export const REFEREE_KEY = 'the-referee-key-of-this-test-0123456789';
export const ADMIN_KEY = 'the-admin-key-of-this-test-0123456789';

export const tokenOf = (login) => new Tokens([JWT_SECRET]).sign('access', { ...login, generation: 0 });

/** Runs the gateway on real logs. The test plays the other services: it writes their logs, and gives their answers. */
export async function runGatewayAlone() {
  const databases = new ScratchDatabases();
  const settings = settingsSchema.parse({
    PORT: String(await freePort()),
    DUELOG_JWT_SECRET: JWT_SECRET,
    DUELOG_REFEREE_KEY: REFEREE_KEY,
    DUELOG_ADMIN_KEY: ADMIN_KEY,
    DUELOG_RATE_LIMIT: 'off',
    DUELOG_LOG_LEVEL: 'silent',
  });
  const runtime = new Runtime(settings, await loadGames(settings));
  const logs = {};
  for (const log of LOGS) runtime.eventLog.publish((logs[log] = await databases.openLog(log)));

  const asked = [];
  const answers = new Map([
    [systemCalls.status.pattern, () => ({ value: { head: 0, problems: [], sources: [] } })],
    [systemCalls.reached.pattern, () => ({ value: 0 })],
  ]);
  for (const service of BACKENDS) {
    runtime.neighbours.set(service, async (pattern, envelope) => {
      const { input, context } = overTheWire(envelope);
      asked.push({ service, pattern, input, context });
      const answer = answers.get(pattern)?.(input) ?? refuse('internal', `Nothing answers ${pattern}.`);
      const heads = Object.fromEntries(logsOf(service).map((log) => [log, logs[log].head.position]));
      return overTheWire('value' in answer ? { heads, position: heads[service] ?? 0, ...answer } : answer);
    });
  }

  const running = await start(runtime);
  const send = (request, token, body?, headers?) => {
    const [method, path] = request.split(' ');
    return fetch(`http://${LOOPBACK}:${settings.PORT}/api${path}`, {
      method,
      headers: {
        authorization: `Bearer ${token}`,
        ...(body && { 'content-type': 'application/json' }),
        ...headers,
      },
      body: JSON.stringify(body),
    });
  };
  await waitUntil('readiness', WAIT_MS, async () => (await runtime.problems()).length === 0);

  return {
    send,

    /** Every call that the gateway has made. */
    calls: asked,

    /** From now on, the call gets what `answer` makes of its input: `{ value }` or a refusal. */
    answer: ({ pattern }, answer) => void answers.set(pattern, answer),

    /** Each time that the gateway has made this call. */
    asked: ({ pattern }) => asked.filter((call) => call.pattern === pattern),

    async deliver(log, commits) {
      for (const { events } of commits) await logs[log].append(draftOf(events));
    },

    /** Opens a player's event stream. */
    async listen(login) {
      const response = await send('GET /me/events', tokenOf(login));
      if (!response.ok) throw new Error(await response.text());
      let text = '';
      const sink = new WritableStream({ write: (chunk) => void (text += chunk) });
      const ended = response.body.pipeThrough(new TextDecoderStream()).pipeTo(sink);
      const pushes = () =>
        [...text.matchAll(/^event: (?!state)(.*)\n(?:.+\n)*?data: (.*)\n/gm)].map(([, name, data]) => [
          name,
          JSON.parse(data),
        ]);
      return {
        ended,
        /** The pushes after the opening state, once there are this many. */
        heard: (count) => waitUntil(`${count} pushes`, WAIT_MS, () => pushes().length >= count && pushes()),
      };
    },

    async close() {
      await running.close();
      await databases.close();
    },
  };
}
