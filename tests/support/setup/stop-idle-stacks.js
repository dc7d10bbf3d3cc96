import { loadedFixtures } from './load-fixtures.js';
import { ON_SHARED_STACKS, projectOf } from './sequencer.js';

/** A reporter that stops the shared stacks after their last test: their chores would take CPU from all the rest. */
export default class StopIdleStacks {
  #sharing = 0;
  #isPastThem = false;

  onTestFileStart(test) {
    if (ON_SHARED_STACKS.includes(projectOf(test))) this.#sharing++;
    else this.#isPastThem = true;
  }

  async onTestFileResult(test) {
    if (ON_SHARED_STACKS.includes(projectOf(test))) this.#sharing--;
    if (this.#isPastThem && this.#sharing === 0) await (await loadedFixtures())?.stopSharedStacks();
  }
}
