import { copyFile, mkdir, rename } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fromCondaForge } from './conda-forge.js';
import { cached, isCached, type Report } from './download-cache.js';
import { firstSource } from './first-source.js';
import { buildFor } from './mongod-build.js';
import { programOnPath, runProgram } from './run-program.js';

const OLDEST_MAJOR = 7;
const CONDA_SPEC = 'mongodb=8.0';
const DOWNLOAD_VERSION = '8.0.23';
const DOWNLOAD_ID = `mongodb-${DOWNLOAD_VERSION}`;

const ADVICE =
  `Could not provide MongoDB. Put mongod ${OLDEST_MAJOR} or later on the PATH, or install micromamba, ` +
  'or set MONGODB_URL to a replica set that you run.';

/** The path of a mongod that runs on this machine. */
export function provideMongod(report: Report): Promise<string> {
  return firstSource(ADVICE, {
    'the PATH': () => checked(programOnPath('mongod')),
    'conda-forge': async () => {
      if (isCached(DOWNLOAD_ID)) throw new Error("skipped for MongoDB's download, which is in the cache");
      return checked(await fromCondaForge(CONDA_SPEC, 'mongod', report));
    },
    "MongoDB's download": async () => checked(await fromMongoDb(report)),
  });
}

async function checked(mongod: string): Promise<string> {
  const major = Number(/db version v(\d+)/.exec(await runProgram(mongod, ['--version']))?.[1]);
  if (major >= OLDEST_MAJOR) return mongod;
  throw new Error(`${mongod} is version ${major}`);
}

async function fromMongoDb(report: Report): Promise<string> {
  const file = process.platform === 'win32' ? 'mongod.exe' : 'mongod';
  const install = async (downloadDir: string) => {
    const { DryMongoBinary, MongoBinary } = await import('mongodb-memory-server-core');
    const wanted = { version: DOWNLOAD_VERSION, downloadDir };
    const build = buildFor(await DryMongoBinary.generateOptions(wanted));
    const found = await MongoBinary.getPath({ ...wanted, ...build, checkMD5: true });
    await mkdir(downloadDir, { recursive: true });
    // The library may answer from another project's cache, which is not ours to move.
    await (dirname(found) === downloadDir ? rename : copyFile)(found, join(downloadDir, file));
  };
  return join(await cached({ id: DOWNLOAD_ID, title: `MongoDB ${DOWNLOAD_VERSION}`, install }, report), file);
}
