import Sequencer from '@jest/test-sequencer';

const LONGEST_PROJECTS = ['faults', 'install', 'system'];

/** On a first run Jest goes by the size of a file, and a long test that starts last leaves a core idle. */
export default class LongestFirst extends Sequencer {
  sort(tests) {
    const isIn = (name) => (test) => test.context.config.displayName.name === name;
    const sorted = super.sort(tests);
    return [...new Set([...LONGEST_PROJECTS.flatMap((name) => sorted.filter(isIn(name))), ...sorted])];
  }
}
