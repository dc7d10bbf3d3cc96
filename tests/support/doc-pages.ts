// Runs the transcripts in a page of the manual, so that what the page shows is what the product does.
//
// In a `console` block, a line that begins with "$ " is a command, continued while a line ends in a backslash.
// The lines below it are all that it prints, on both streams. There, "…" stands for any text, or alone for any
// lines. A UUID or a <name> stands for whatever is printed in its place, in later commands too. A command must
// succeed, unless it ends in "# fails". A block marked `file=name` is a file. Other blocks are not run.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Environment,
  isolatedEnvironment,
  NODE_FLAGS,
  removeFolder,
  ROOT,
  temporaryFolder,
} from './duelog-process.js';

const DOCUMENTED_URL = 'http://127.0.0.1:8080';
const PLACEHOLDER = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|<[a-z][\w-]*>/g;
const COMMAND_TIMEOUT_MS = 120_000;

/** Exported variables last from one command to the next, and `duelog` is this checkout's, with or without npx. */
const SHELL_PRELUDE = `exec 2>&1; set -o pipefail; . ./.variables; trap 'export -p > "$FOLDER/.variables"' EXIT
duelog() { "$NODE" ${NODE_FLAGS.join(' ')} "$DUELOG" "$@"; }; npx() { "$@"; }; curl() { command curl --silent --noproxy '*' "$@"; }`;

function blocksOf(page: string) {
  const text = readFileSync(join(ROOT, page), 'utf8');
  return [...text.matchAll(/^```(.*)\n([^]*?)^```$/gm)].map(([, info, body]) => ({ info, body }));
}

function writePageFiles(page: string, folder: string): void {
  for (const { info, body } of blocksOf(page)) {
    const name = /\bfile=([\w.-]+)/.exec(info)?.[1];
    if (name) writeFileSync(join(folder, name), body);
  }
}

function stepsOf(page: string) {
  return blocksOf(page)
    .filter(({ info }) => info === 'console')
    .flatMap(({ body }) => body.split(/^\$ /m).slice(1))
    .map((step) => {
      const [command] = /^(.*\\\n)*.*/.exec(step)!;
      return { page, command, expected: step.slice(command.length + 1).trimEnd() };
    });
}

/** Runs a page, and any that go on from it, as if in the folder where the stack was started. Gives how many commands ran. */
export async function runPage(
  page: string,
  stack: { url: string; adminKey: string; refereeKey: string },
  ...sequels: string[]
) {
  const folder = temporaryFolder();
  const values = new Map<string, string>();
  const fill = (text: string) =>
    text.replaceAll(DOCUMENTED_URL, stack.url).replace(PLACEHOLDER, (name) => values.get(name) ?? name);
  try {
    writePageFiles(page, folder);
    mkdirSync(join(folder, '.duelog'));
    const keys = `DUELOG_ADMIN_KEY=${stack.adminKey}\nDUELOG_REFEREE_KEY=${stack.refereeKey}\n`;
    writeFileSync(join(folder, '.duelog/keys.env'), keys);
    writeFileSync(join(folder, '.variables'), '');
    const steps = [page, ...sequels].flatMap(stepsOf);
    for (const { page, command, expected } of steps) {
      const { failed, output } = await runCommand(fill(command), folder, { DUELOG_URL: stack.url });
      const pattern = fill(expected);
      const found = patternOf(pattern).exec(`${output}\n`);
      if (!found || failed !== command.endsWith('# fails'))
        throw new Error(
          `${page}: $ ${command}\n${failed ? 'failed' : 'succeeded'} with\n${output}\nThe page shows\n${pattern}`,
        );
      pattern.match(PLACEHOLDER)?.forEach((name, index) => values.set(name, found[index + 1]));
    }
    return steps.length;
  } finally {
    removeFolder(folder);
  }
}

function patternOf(expected: string): RegExp {
  const lines = expected.split('\n').map((line) => {
    const literal = line.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    return line === '…'
      ? '(?:.*\\n)*?'
      : `${literal.replaceAll('…', '.*?').replace(PLACEHOLDER, '([^\\s"]+)')}\\n`;
  });
  return new RegExp(`^${lines.join('')}$`);
}

async function runCommand(command: string, folder: string, env: Environment) {
  const paths = { FOLDER: folder, NODE: process.execPath, DUELOG: join(ROOT, 'bin/duelog.js') };
  const shell = spawn('bash', ['-c', `${SHELL_PRELUDE}\n${command}`], {
    cwd: folder,
    env: isolatedEnvironment({ ...env, ...paths }),
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: COMMAND_TIMEOUT_MS,
  });
  let output = '';
  shell.stdout.setEncoding('utf8').on('data', (text) => (output += text));
  const [code] = await once(shell, 'close');
  // A terminal shows no byte-order mark or carriage return, and keeps no progress bar.
  const shown = output.replace(/\ufeff|\r|^\w+ \[[#.]+\] .*\n/gm, '');
  return { failed: code !== 0, output: shown.trimEnd() };
}
