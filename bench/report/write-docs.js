import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { ROOT } from '../rig/node-process.js';
import { tablesOf } from './cells.js';
import { chartOf } from './chart.js';

const CHART = 'performance.svg';
const BETWEEN_MARKERS = /(?<=<!-- figures -->\n)[^]*(?=<!-- end of figures -->)/;

function markdownOf([head, ...lines]) {
  return [head, head.map(() => '---'), ...lines].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** Replaces the figures in docs/performance.md, and its chart, with those of a results file. */
export async function writeDocs({ size, machine, rows }, folder = join(ROOT, 'docs')) {
  const { cores, cpu, memoryGb, system, node, mongodb } = machine;
  const figures = Object.values(rows).flatMap((row) => row.figures);
  const section = [
    `Measured by \`npm run bench -- --size ${size}\` on ${cores} cores (${cpu}) with ${memoryGb} GB, ` +
      `${system}, Node ${node} and MongoDB ${mongodb}.`,
    `![Each figure as a bar against its target: blue where it is met, orange where it is missed](${CHART})`,
    ...tablesOf(figures, { judged: size === 'full' }).map(markdownOf),
  ].join('\n\n');

  const filepath = join(folder, 'performance.md');
  const page = readFileSync(filepath, 'utf8');
  assert.match(page, BETWEEN_MARKERS, `${filepath} has lost the comments that mark its figures.`);
  const updated = page.replace(BETWEEN_MARKERS, () => `\n${section}\n\n`);
  writeFileSync(filepath, await format(updated, { ...(await resolveConfig(filepath)), filepath }));
  writeFileSync(join(folder, CHART), chartOf(figures));
}
