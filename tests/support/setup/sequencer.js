import Sequencer from '@jest/test-sequencer';

export const projectOf = (test) => test.context.config.displayName.name;

/** These projects go first, so that their stacks can be stopped early. A cluster costs the most while it waits. */
export const SHARED_STACKS = {
  'acceptance-kafka': 'cluster',
  'other-acceptance-kafka': 'cluster',
  web: 'single',
  'web-commands': 'single',
  acceptance: 'single',
};
/** On a first run Jest goes by the size of a file, and a long test that starts last leaves a core idle. */
const LONGEST = [
  'faults',
  'git-install',
  'bench',
  'install',
  'other-systems',
  'system',
  'in-process',
  'servers',
];

export default class ByProject extends Sequencer {
  sort(tests) {
    const sorted = super.sort(tests);
    const first = [...Object.keys(SHARED_STACKS), ...LONGEST].flatMap((name) =>
      sorted.filter((test) => projectOf(test) === name),
    );
    return [...new Set([...first, ...sorted])];
  }
}
