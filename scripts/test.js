// Runs Jest on the quick projects. --all adds the slow ones, --release the rest, and --skip-quick leaves the quick out.
// Started in a workspace, it runs that workspace's tests, those of its storage too. Other arguments go to Jest.
import { spawnSync } from 'node:child_process';
import { join, relative } from 'node:path';
import { QUICK, RELEASE, SLOW } from '../jest.config.js';
import { root } from './checkout.js';

const OWN_FLAGS = ['--all', '--release', '--skip-quick'];
const NODE_FLAGS = ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning'];

const given = process.argv.slice(2);
const [all, release, skipQuick] = OWN_FLAGS.map((flag) => given.includes(flag));
const workspace = relative(root, process.cwd());
const leftOut = [...(all ? [] : SLOW), ...(release ? [] : RELEASE), ...(skipQuick ? QUICK : [])]
  .map(({ displayName }) => displayName)
  .filter((name) => !(workspace && name === 'servers'));

// These options take lists, so they go last, where they cannot swallow a path.
const jestArguments = [
  ...given.filter((argument) => !OWN_FLAGS.includes(argument)),
  ...(workspace ? ['--roots', join(root, workspace, 'src')] : []),
  ...(leftOut.length > 0 ? ['--ignoreProjects', ...leftOut] : []),
];
const jest = join(root, 'node_modules/jest/bin/jest.js');
const { status } = spawnSync(process.execPath, [...NODE_FLAGS, jest, ...jestArguments], {
  cwd: root,
  // A test's stack lives for seconds, too few for V8's optimising compiler to earn back its CPU, or for
  // its young generation to grow to full size by itself.
  env: { DUELOG_TEST_NODE_FLAGS: '--no-opt --min-semi-space-size=16', ...process.env },
  stdio: 'inherit',
});
process.exitCode = status ?? 1;
