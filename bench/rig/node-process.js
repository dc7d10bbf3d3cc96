import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { nextEvent } from './next-event.js';

const START_TIMEOUT_MS = 300_000;
const PROBE_TIMEOUT_MS = 60_000;
const SETTINGS = /^(DUELOG_(?!CACHE_DIR)|HOST$|PORT$|MONGODB_URL$|KAFKA_|npm_)/;

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** A developer's own settings must not reach a measured process: they might name a real database. */
export function environmentWith(settings) {
  const inherited = Object.entries(process.env).filter(([name]) => !SETTINGS.test(name));
  return { ...Object.fromEntries(inherited), ...settings };
}

/** Runs a script with the probe inside, until the rig's scope ends. Resolves once it says that it is ready. */
export async function startNode(rig, script, args, settings) {
  const child = fork(script, args, {
    cwd: ROOT,
    env: environmentWith(settings),
    execArgv: [...process.execArgv, '--expose-gc', '--import', new URL('probe.js', import.meta.url).href],
    silent: true,
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const closed = once(child, 'close');
  function stop(signal = 'SIGTERM') {
    child.kill(signal);
    return closed;
  }
  rig.atEnd(() => stop('SIGKILL'));

  function nextMessage(what, timeoutMs) {
    const message = nextEvent(child, 'message', `${what} of ${script} ${args}`, timeoutMs);
    const ended = closed.then(() => Promise.reject(new Error(`${script} ${args} ended.\n${output}`)));
    return Promise.race([message, ended]);
  }

  await nextMessage('the start', START_TIMEOUT_MS);
  return {
    pid: child.pid,
    stop,
    async whilePaused(work) {
      child.kill('SIGSTOP');
      return work().finally(() => child.kill('SIGCONT'));
    },
    async probe(probe, argument, timeoutMs = PROBE_TIMEOUT_MS) {
      child.send({ probe, argument });
      return (await nextMessage(probe, timeoutMs)).answer;
    },
  };
}
