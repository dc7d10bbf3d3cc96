import type { DryMongoBinary } from 'mongodb-memory-server-core';

export type Machine = Pick<
  Awaited<ReturnType<typeof DryMongoBinary.generateOptions>>,
  'platform' | 'arch' | 'os'
>;

/** The machine whose download runs on this one. Throws, with what to do instead, if there is none. */
export function buildFor({ platform, arch, os }: Machine): Machine {
  const linux = 'dist' in os ? os : undefined;
  const isLike = (name: RegExp) => [linux?.dist, ...(linux?.id_like ?? [])].some((id) => name.test(id ?? ''));
  if (isLike(/alpine/i)) {
    throw new Error(
      "MongoDB has no build for Alpine, and conda-forge's needs glibc too. " +
        'Use Debian or Ubuntu, or run the Docker image mongo:8.0 as a replica set and set MONGODB_URL.',
    );
  }
  if (arch !== 'x64' && arch !== 'arm64')
    throw new Error(`MongoDB has no build for ${arch}. Use a 64-bit system and Node, on x64 or Arm.`);
  // Windows on Arm emulates x64.
  if (platform === 'win32') return { platform, arch: 'x64', os };
  if (linux && arch === 'arm64' && isLike(/debian/i) && !isLike(/ubuntu/i)) {
    // MongoDB builds for Debian on x64 only. These releases of Ubuntu have its OpenSSL, and no later glibc.
    const release = linux.dist === 'debian' && parseFloat(linux.release) < 12 ? '20.04' : '22.04';
    return { platform, arch, os: { os: 'linux', dist: 'ubuntu', release } };
  }
  return { platform, arch, os };
}
