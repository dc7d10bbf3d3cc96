import { pause } from '@duelog/async';
import { callTo, isRefusal, systemCalls } from '@duelog/contracts';
import type { Services } from './services.js';

const POLL_MS = 50;

/** Waits until the boards show a correction. Gives false if ranking is down, or is not done by the deadline. */
export async function isRebuiltBy(services: Services, id: string, deadlineMs: number): Promise<boolean> {
  for (; ; await pause(POLL_MS)) {
    const answer = await services.call(callTo('ranking', systemCalls.rebuildProgress), { id });
    if (isRefusal(answer)) return false;
    if (answer.value.status === 'done') return true;
    if (Date.now() >= deadlineMs) return false;
  }
}
