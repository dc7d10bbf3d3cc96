import type { Game } from '@duelog/client';
import {
  planImport,
  type PlanOptions,
  type Progress,
  type Reading,
  type ReadingOptions,
} from '@duelog/importer';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { Reader } from '../../api/intents.js';
import { UNCHANGING } from '../../api/queries.js';
import { serverNow } from '../../api/server-clock.js';

/** `id` tells one choice of a file from the next, of which the name may be the same. */
export interface ChosenFile {
  id: string;
  name: string;
  bytes: Uint8Array;
}

/** These hold every row, so they are neither compared with the last nor kept. */
const BULKY = { ...UNCHANGING, structuralSharing: false, gcTime: 0 };

/** The command's own reader, on a thread of its own. The file never leaves the browser. */
function readInWorker(
  file: ChosenFile,
  game: Game,
  options: ReadingOptions,
  signal: AbortSignal,
): Promise<Reading> {
  const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
  signal.addEventListener('abort', () => worker.terminate());
  return new Promise<Reading>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Reading>) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.postMessage([file, game, options, serverNow()]);
  }).finally(() => worker.terminate());
}

/** How a file is understood under some options, and what importing it would then do. */
export function usePreview(
  admin: Reader,
  file: ChosenFile,
  game: Game,
  options: ReadingOptions,
  choices: PlanOptions,
  progress: Progress,
) {
  const key = ['admin', 'upload', file.id, game.id, options];
  const reading = useQuery({
    queryKey: key,
    queryFn: ({ signal }) => readInWorker(file, game, options, signal),
    placeholderData: keepPreviousData,
    ...BULKY,
  });
  const plan = useQuery({
    queryKey: [...key, choices],
    queryFn: () => planImport(admin, game.id, reading.data!, choices, progress),
    enabled: reading.isSuccess && !reading.isPlaceholderData,
    ...BULKY,
  });
  return { reading, plan };
}
