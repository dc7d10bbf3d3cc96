// Preloaded into each measured Node process. It does nothing until the benchmark sends it a message.
import { writeFileSync } from 'node:fs';
import { Session } from 'node:inspector/promises';

const session = new Session();

export const PROBES = {
  async startProfile() {
    session.connect();
    await session.post('Profiler.enable');
    await session.post('Profiler.start');
  },
  async writeProfile(file) {
    const { profile } = await session.post('Profiler.stop');
    session.disconnect();
    writeFileSync(file, JSON.stringify(profile));
  },
  collectedMemory() {
    globalThis.gc();
    return process.memoryUsage();
  },
  peakResidentBytes: () => process.resourceUsage().maxRSS * 1_024,
};

process.on('message', async ({ probe, argument }) => {
  process.send({ answer: await PROBES[probe](argument) });
});
