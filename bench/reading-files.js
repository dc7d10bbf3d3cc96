// Times the importer's reader on files of several shapes, at a tenth of the limits and at the limits.
// Each is read in a process of its own, so that its peak memory is its own.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readResults } from '@duelog/importer/read';
import { readFromDisk } from '@duelog/table-reader/disk';

const GAME = { id: 'game', name: 'Game', draws: true };
const MAX_TIME_RATIO = 12;
const MAX_MEGABYTES = 1_000;

const time = (index) => new Date(Date.UTC(2000, 0) + index * 601_000).toISOString();
const name = (index) => `Łukasz ${index % 9_973}`;
const lines = (count, lineOf) => Array.from({ length: count }, (_, index) => lineOf(index));
const cellsOf = (index) => [
  time(index).slice(0, 19),
  name(index),
  name(index + 1),
  `${index % 7}-${index % 5}`,
];
const HEADER = ['date', 'player1', 'player2', 'result'];

/** Each shape's rows at the limit that it meets first, its text, and the reader's options. */
const SHAPES = {
  'narrow CSV': [500_000, (count) => [HEADER, ...lines(count, cellsOf)].join('\n')],
  'wide CSV, 7 columns kept': [
    500_000,
    (count) =>
      [
        [...HEADER, ...lines(24, (column) => `stat${column}`)],
        ...lines(count, (index) => [...cellsOf(index), ...lines(24, (column) => (index + column) % 100)]),
      ].join('\n'),
    { keep: lines(7, (column) => `stat${column}`) },
  ],
  'CSV with a fault in every cell': [
    500_000,
    (count) =>
      [HEADER, ...lines(count, (index) => `soon ${index % 1_000},Ana?,Rui?,won by ${index}`)].join('\n'),
  ],
  PGN: [
    400_000,
    (count) =>
      lines(
        count,
        (index) =>
          `[Event "Open"]\n[Date "${time(index).slice(0, 10)}"]\n[Round "${index % 9}"]\n[White "${name(index)}"]\n[Black "${name(index + 1)}"]\n[Result "1-0"]\n\n1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0\n`,
      ).join('\n'),
  ],
  '.xlsx': [
    220_000,
    async (count) => {
      const { utils, write } = await import('@e965/xlsx');
      const book = utils.book_new(utils.aoa_to_sheet([HEADER, ...lines(count, cellsOf)], { dense: true }));
      return write(book, { type: 'buffer', compression: true });
    },
  ],
};

async function readOne(file, shape) {
  const startedAtMs = performance.now();
  const { rows, problems } = await readResults(await readFromDisk(file), GAME, SHAPES[shape][2]);
  const seconds = (performance.now() - startedAtMs) / 1_000;
  console.log(
    JSON.stringify({
      games: rows.length,
      problem: problems[0]?.kind,
      seconds,
      megabytes: process.resourceUsage().maxRSS / 1_024,
    }),
  );
}

async function measureAll() {
  const folder = mkdtempSync(join(tmpdir(), 'duelog-files-'));
  const file = join(folder, 'results');
  for (const [shape, [rows, contentOf]] of Object.entries(SHAPES)) {
    const runs = [];
    for (const count of [rows / 10, rows]) {
      writeFileSync(file, await contentOf(count));
      runs.push(JSON.parse(execFileSync(process.execPath, [import.meta.filename, file, shape])));
    }
    const [tenth, full] = runs;
    const ratio = full.seconds / tenth.seconds;
    const size = `${rows} rows, ${(statSync(file).size / 2 ** 20).toFixed(1)} MiB`;
    console.log(
      `${shape} (${size}): ${full.problem ?? `${full.games} games`} in ${full.seconds.toFixed(1)} s, ${ratio.toFixed(1)} times a tenth of it, ${Math.round(full.megabytes)} MB`,
    );
    if (ratio > MAX_TIME_RATIO || full.megabytes > MAX_MEGABYTES) process.exitCode = 1;
  }
  rmSync(folder, { recursive: true });
}

await (process.argv[2] ? readOne(...process.argv.slice(2)) : measureAll());
