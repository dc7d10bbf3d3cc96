import { loadedFixtures } from './load-fixtures.js';
import { projectOf, SHARED_STACKS } from './sequencer.js';

/** A reporter that stops each shared stack after its last test: its chores would take CPU from all the rest. */
export default class StopIdleStacks {
  #running = new Set();
  #started = new Set();
  #latest;

  onTestFileStart(test) {
    this.#running.add(test);
    this.#latest = modeOf(test);
    if (this.#latest) this.#started.add(this.#latest);
  }

  /** The sequencer keeps the tests of one stack together, so a stack that the run has gone past is done with. */
  async onTestFileResult(test) {
    this.#running.delete(test);
    const needed = [this.#latest, ...[...this.#running].map(modeOf)];
    for (const mode of this.#started) {
      if (!needed.includes(mode)) await (await loadedFixtures())?.stopSharedStack(mode);
    }
  }
}

const modeOf = (test) => SHARED_STACKS[projectOf(test)];
