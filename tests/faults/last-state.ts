import { client } from '../support/api.js';
import type { Rig } from './rig.js';

const QUOTED_LOG_LINES = 15;
const QUOTED_CHARS = 3_000;
const ASKING_MS = 10_000;

/** What a stack has to say once a run has failed. A hang leaves nothing in the log, so it asks too. */
export async function lastStateOf({ duelog, driver }: Rig): Promise<string> {
  const admin = driver.db('admin');
  const ask = (command) => admin.command(command, { readPreference: 'nearest', timeoutMS: ASKING_MS });
  const questions = {
    'The status': async () => (await client(duelog.url, duelog.adminKey).get('/admin/status')).body,
    "MongoDB's members": async () =>
      (await ask({ replSetGetStatus: 1 })).members.map(({ name, stateStr, optimeDate, syncSourceHost }) => [
        name,
        stateStr,
        optimeDate,
        syncSourceHost,
      ]),
    'Its long operations': async () =>
      (
        await admin.command(
          {
            currentOp: 1,
            secs_running: { $gt: 5 },
            appName: { $regex: duelog.namespace },
            'command.hello': { $exists: false },
          },
          { timeoutMS: ASKING_MS },
        )
      ).inprog.map(({ secs_running, command }) => [secs_running, command]),
  };
  const answers = await Promise.all(
    Object.entries(questions).map(async ([name, question]) =>
      `${name}: ${await question().then(JSON.stringify, String)}`.slice(0, QUOTED_CHARS),
    ),
  );
  const log = duelog.output().trimEnd().split('\n').slice(-QUOTED_LOG_LINES);
  return [...answers, "The services' last words:", ...log.map((line) => line.slice(0, 400))].join('\n');
}
