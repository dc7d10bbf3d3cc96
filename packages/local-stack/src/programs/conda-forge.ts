import { join } from 'node:path';
import { cached, isCached, type Report } from './download-cache.js';
import { findProgram, runProgram } from './run-program.js';

const INSTALLERS = ['micromamba', 'mamba', 'conda'];
const PROGRAM_FOLDERS = ['bin', 'Library/bin', 'Library/lib/jvm/bin'];

/** Gives the path of a program from a conda-forge package, such as `mongodb=8.0`. */
export async function fromCondaForge(spec: string, program: string, report: Report): Promise<string> {
  const id = `conda-${spec.replace('=', '-')}`;
  const installer = INSTALLERS.map((name) => findProgram(name)).find(Boolean);
  if (!installer && !isCached(id)) throw new Error(`none of ${INSTALLERS.join(', ')} is on the PATH`);

  const install = (prefix: string) =>
    runProgram(installer ?? '', [
      'create',
      '-y',
      '-p',
      prefix,
      '--override-channels',
      '-c',
      'conda-forge',
      spec,
    ]);
  const folder = await cached({ id, title: `${spec} from conda-forge`, install }, report);
  const path = findProgram(
    program,
    PROGRAM_FOLDERS.map((name) => join(folder, name)),
  );
  if (!path) throw new Error(`${folder} holds no ${program}; delete that folder and try again`);
  return path;
}
