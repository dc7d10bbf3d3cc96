import Sequencer from '@jest/test-sequencer';

export const projectOf = (test) => test.context.config.displayName.name;

/** These go first, so that their stacks can be stopped early. */
export const ON_SHARED_STACKS = ['web', 'acceptance-kafka', 'acceptance'];
/** On a first run Jest goes by the size of a file, and a long test that starts last leaves a core idle. */
const LONGEST = ['faults', 'install', 'bench', 'system', 'in-process', 'servers'];

export default class ByProject extends Sequencer {
  sort(tests) {
    const sorted = super.sort(tests);
    const first = [...ON_SHARED_STACKS, ...LONGEST].flatMap((name) =>
      sorted.filter((test) => projectOf(test) === name),
    );
    return [...new Set([...first, ...sorted])];
  }
}
