// Writes the recorded figures into the README and docs/performance.md. With --check, it only compares.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { tablesOf } from './cells.js';
import { chartOf } from './chart.js';
import { summaryOf } from './summary.js';

const RESULTS = 'bench/results/full.json';
const CHART = 'performance.svg';
const BETWEEN_MARKERS = /(?<=<!-- figures -->\n)[^]*(?=<!-- end of figures -->)/;

const pathOf = (file) => fileURLToPath(new URL(`../../${file}`, import.meta.url));
const read = (file) => readFileSync(pathOf(file), 'utf8');

function markdownOf([head, ...lines]) {
  return [head, head.map(() => '---'), ...lines].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

async function pageWith(file, paragraphs) {
  const page = read(file);
  assert.match(page, BETWEEN_MARKERS, `${file} has lost the comments that mark its figures.`);
  const updated = page.replace(BETWEEN_MARKERS, () => `\n${paragraphs.join('\n\n')}\n\n`);
  return format(updated, { ...(await resolveConfig(pathOf(file))), filepath: file });
}

function machinesOf(rows) {
  const describe = ({ machine: { cores, cpu, memoryGb, system, node, mongodb } }) =>
    `${cores} cores (${cpu}) with ${memoryGb} GB, ${system}, Node ${node} and MongoDB ${mongodb}`;
  const main = describe(rows.single);
  const others = Object.entries(rows)
    .filter(([, row]) => describe(row) !== main)
    .map(([name, row]) => `The row \`${name}\` ran on ${describe(row)}.`);
  return [`Measured by \`npm run bench -- --size full\` on ${main}.`, ...others].join(' ');
}

const results = JSON.parse(read(RESULTS));

const figures = Object.values(results.rows).flatMap((row) => row.figures);

const texts = {
  'README.md': await pageWith('README.md', [summaryOf(results)]),
  'docs/performance.md': await pageWith('docs/performance.md', [
    machinesOf(results.rows),
    `![Each figure as a bar against its target: blue where it is met, orange where it is missed](${CHART})`,
    ...tablesOf(figures, { judged: true }).map(markdownOf),
  ]),
  [`docs/${CHART}`]: chartOf(figures),
};

for (const [file, text] of Object.entries(texts)) {
  if (!process.argv.includes('--check')) {
    writeFileSync(pathOf(file), text);
  } else if (read(file) !== text) {
    console.error(`The figures in ${file} differ from ${RESULTS}. Run \`node bench/report/write-docs.js\`.`);
    process.exitCode = 1;
  }
}
