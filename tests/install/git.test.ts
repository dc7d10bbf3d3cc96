import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../support/index.js';
import { run, scratch, testInstall } from './install.js';

/** A repository of the files as they are now, so that uncommitted work is tested too. */
function snapshotRepository() {
  const repository = join(scratch, 'repository');
  const files = run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files.filter((name) => name && existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, file), join(repository, file));
  }
  const settings = ['user.name=test', 'user.email=test@localhost', 'commit.gpgsign=false'];
  run(repository, 'git', 'init');
  run(repository, 'git', 'add', '.');
  run(repository, 'git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '-m', 'Snapshot');
  return `git+${pathToFileURL(repository)}`;
}

testInstall('a git URL', snapshotRepository);
