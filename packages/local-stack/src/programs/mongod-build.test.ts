import { expect, test } from '@jest/globals';
import { MongoBinaryDownloadUrl } from 'mongodb-memory-server-core/lib/util/MongoBinaryDownloadUrl.js';
import { buildFor } from './mongod-build.js';

const linux = (dist, release, arch, id_like) => ({
  platform: 'linux',
  arch,
  os: { os: 'linux', dist, release, id_like },
});

test.each([
  ['linux-aarch64-ubuntu2004', linux('debian', '11', 'arm64')],
  ['linux-aarch64-ubuntu2204', linux('debian', '12', 'arm64')],
  ['linux-aarch64-ubuntu2204', linux('kali', '2026.1', 'arm64', ['debian'])],
  ['linux-aarch64-ubuntu2404', linux('ubuntu', '24.04', 'arm64', ['debian'])],
  ['linux-x86_64-debian12', linux('debian', '12', 'x64')],
  ['windows-x86_64', { platform: 'win32', arch: 'arm64', os: { os: 'win32' } }],
  ['macos-arm64', { platform: 'darwin', arch: 'arm64', os: { os: 'darwin' } }],
])('%s is downloaded for %j', async (name, machine) => {
  const download = new MongoBinaryDownloadUrl({ version: '8.0.23', ...buildFor(machine) });
  expect(await download.getArchiveName()).toContain(`mongodb-${name}-8.0.23`);
});

test('a machine that no build fits is told what to use', () => {
  expect(() => buildFor(linux('alpine', '3.22', 'x64'))).toThrow(/no build for Alpine.*MONGODB_URL/);
  expect(() => buildFor(linux('raspbian', '12', 'arm', ['debian']))).toThrow(
    /no build for arm. Use a 64-bit/,
  );
});
