import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

function runAs(version, script) {
  const pose = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  const options = { cwd: ROOT, encoding: 'utf8' };
  const { status, stderr } = spawnSync(process.execPath, ['--import', pose, script, '--version'], options);
  return { status, stderr };
}

test.each(['18.20.8', '20.18.3', '21.7.3', '22.0.0', '22.11.0'])(
  'Node %s is refused, with the versions that work',
  (version) => {
    const stderr = `Duelog needs Node 22.12 or later, or Node 20 from 20.19 on. This is ${version}.\n`;
    expect(runAs(version, 'bin/duelog.js')).toEqual({ status: 1, stderr });
    expect(runAs(version, 'scripts/prepare.js')).toEqual({ status: 1, stderr });
  },
);

test.each(['20.19.0', '22.12.0', '23.0.0', '24.1.0'])('Node %s is accepted', (version) => {
  expect(runAs(version, 'bin/require-node.js')).toEqual({ status: 0, stderr: '' });
});
