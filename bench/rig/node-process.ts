import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { nextEvent } from './next-event.js';
import { note, type Rig } from './rig.js';

const START_TIMEOUT_MS = 300_000;
const PROBE_TIMEOUT_MS = 60_000;
const SETTINGS = /^(DUELOG_(?!CACHE_DIR)|HOST$|PORT$|MONGODB_URL$|KAFKA_|npm_)/;

export type Settings = Record<string, string | undefined>;
export type NodeProcess = Awaited<ReturnType<typeof startNode>>;

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** A developer's own settings must not reach a measured process: they might name a real database. */
export function environmentWith(settings: Settings) {
  const inherited = Object.entries(process.env).filter(([name]) => !SETTINGS.test(name));
  return { ...Object.fromEntries(inherited), ...settings };
}

/** Runs a script with the probe inside, until the rig's scope ends. Resolves once it says that it is ready. */
export async function startNode(rig: Rig, script: string, args: string[], settings: Settings) {
  const preloads = ['probe.js', ...(script.startsWith('bench/') ? ['../typescript.js'] : [])];
  const child = fork(script, args, {
    cwd: ROOT,
    env: environmentWith(settings),
    execArgv: ['--expose-gc', ...preloads.map((file) => `--import=${new URL(file, import.meta.url).href}`)],
    silent: true,
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream!.on('data', (text: Buffer) => (output += String(text)));
  const closed = once(child, 'close');
  function stop(signal: NodeJS.Signals = 'SIGTERM') {
    child.kill(signal);
    return closed;
  }
  rig.atEnd(() => stop('SIGKILL'));

  const name = [script, ...args].join(' ');
  void closed.then(([code, signal]) => {
    if (!child.killed) note(`${name} ended unasked, with ${code ?? signal}.\n${output}`);
  });
  function nextMessage(what: string, timeoutMs: number) {
    const message = nextEvent<{ answer: unknown }>(child, 'message', `${what} of ${name}`, timeoutMs);
    const ended = closed.then(() => Promise.reject(new Error(`${name} ended.\n${output}`)));
    return Promise.race([message, ended]);
  }

  await nextMessage('the start', START_TIMEOUT_MS);
  return {
    pid: child.pid!,
    stop,
    async probe<Answer>(this: void, probe: string, argument?: unknown, timeoutMs = PROBE_TIMEOUT_MS) {
      child.send({ probe, argument });
      return (await nextMessage(probe, timeoutMs)).answer as Answer;
    },
  };
}
