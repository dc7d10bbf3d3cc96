// The main module of a plug-in's process. It does one job at a time, and the watchdog's thread keeps it in bounds.
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { defineGame, type Game, isGame } from '@duelog/game-kit';
import { doJob, factsOf } from '@duelog/game-kit/installed';
import pLimit from 'p-limit';
import { type Limits, LOAD_LIMIT_MS, type Request } from './plug-ins/protocol.js';
import type { Watched } from './game-watchdog.js';

const PULSE_MS = 250;
const MAX_REPLY_BYTES = 8 * 2 ** 20;

const { file, timeMs, megabytes } = JSON.parse(process.argv[2]!) as Limits & { file: string };
const shared = (value: number) => new Int32Array(new SharedArrayBuffer(4)).fill(value);
const watched: Watched = { pulse: shared(0), timeMs: shared(LOAD_LIMIT_MS), megabytes };
const pulse = () => Atomics.add(watched.pulse, 0, 1);
new Worker(new URL('../dist/game-watchdog.js', import.meta.url), { workerData: watched });
setInterval(pulse, PULSE_MS);

// Ctrl-C reaches the whole group, while the service still has requests to finish. This process ends with it.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => undefined);
process.on('disconnect', () => process.exit());

let games: Game[] = [];
await reply(async () => (games = await importGames()).map(factsOf));
Atomics.store(watched.timeMs, 0, timeMs);
const inTurn = pLimit(1);
process.on('message', (requests: Request[]) => {
  for (const { game, job, input } of requests)
    void inTurn(reply, () =>
      doJob(
        games.find(({ id }) => id === game)!,
        job,
        input as never,
      ),
    );
});

async function importGames(): Promise<Game[]> {
  const exported = (await import(pathToFileURL(file).href)) as Record<string, unknown>;
  // One game may be exported twice, by name and by default.
  const found = [...new Set(Object.values(exported).flat())].filter(isGame);
  if (found.length === 0) throw new Error('it exports no game. Export what defineGame returns.');
  // A copy such as { ...game, id } has not been checked yet.
  return found.map((game) => defineGame(game));
}

async function reply(work: () => unknown): Promise<void> {
  let json: string;
  pulse();
  try {
    json = JSON.stringify({ value: await work() });
    if (Buffer.byteLength(json) > MAX_REPLY_BYTES)
      throw new Error(`Its answer is over ${MAX_REPLY_BYTES} bytes.`);
  } catch (error) {
    const stack = error instanceof Error ? error.stack?.slice(0, 10_000) : undefined;
    json = JSON.stringify({
      error: String(error)
        .replace(/^Error: /, '')
        .slice(0, 1_000),
      stack,
    });
  }
  pulse();
  // The first job that is left unanswered gets the blame for a runaway, so no other begins before this has gone.
  await new Promise((resolve) => process.send!(json, resolve));
}
