import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { afterAll, describe, expect, test } from '@jest/globals';

import { zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { readFromDisk } from './disk.js';
import { FileError } from './file-error.js';
import { MAX_UNPACKED_BYTES } from './limits.js';
import { readTable } from './read-table.js';

const folder = mkdtempSync(join(tmpdir(), 'duelog-table-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function read(content, options) {
  const file = join(folder, 'scores.csv');
  writeFileSync(file, content);
  const columns = { name: ['name', 'nome'], score: ['score', 'pontuação'] };
  return readTable(await readFromDisk(file, options?.maxBytes), columns, options);
}

const PLAIN = 'name,score\nJoão,3\nD’Arc,4\n';

test.each([
  ['a byte-order mark', `\ufeff${PLAIN}`],
  ['UTF-16 with a mark', iconv.encode(PLAIN, 'utf16le', { addBOM: true })],
  ['big-endian UTF-16 without one', iconv.encode(PLAIN, 'utf16be')],
  ['Windows-1252', iconv.encode(PLAIN, 'windows1252')],
  ['decomposed accents', PLAIN.normalize('NFD')],
  ['semicolons', PLAIN.replaceAll(',', ';')],
  ['tabs and an empty column', PLAIN.replaceAll(',', '\t\t')],
  ['a sep= line', `sep=;\n${PLAIN.replaceAll(',', ';')}`],
  ['CRLF', PLAIN.replaceAll('\n', '\r\n')],
  ['CR', PLAIN.replaceAll('\n', '\r')],
  ['a title with other separators', `Spring; all; tables\n\n${PLAIN}`],
  ['blank rows and a repeated header', 'name,score\n,\nJoão,3\n\nname,score\nD’Arc,4'],
  ['aliases in any case, without accents', PLAIN.replace('name,score', 'NOME,Pontuacao:')],
  ['padding and quotes', ' name , score \n "João" ,\u00a03\n"D’Arc ",="4"\n'],
  ['trailing empty columns', PLAIN.replaceAll('\n', ',,\n')],
  ['other columns in another order', 'note,score,name\n"a,\nb",3,João\n,4,D’Arc'],
])('a file with %s reads the same', async (_, content) => {
  const { rows } = await read(content);
  expect(rows.map(({ cells }) => cells)).toEqual([
    { name: 'João', score: '3' },
    { name: 'D’Arc', score: '4' },
  ]);
});

test('rows keep the numbers that a spreadsheet shows, and headers their spelling', async () => {
  expect(await read('Title\n\nNome,Score\n"two\nlines",1\n\nAna\n')).toEqual({
    headers: { name: 'Nome', score: 'Score' },
    rows: [
      { number: 4, cells: { name: 'two\nlines', score: '1' } },
      { number: 6, cells: { name: 'Ana', score: '' } },
    ],
  });
});

test('another code page is read when it is named', async () => {
  const text = 'name,score\nИван,1';
  const russian = iconv.encode(text, 'windows-1251');
  expect((await read(russian, { encoding: 'windows-1251' })).rows[0].cells.name).toBe('Иван');
  await expect(read(russian, { encoding: 'utf-8' })).rejects.toThrow('bytes that are not utf-8');
  await expect(read(russian, { encoding: 'russian' })).rejects.toThrow('no encoding "russian"');
});

test('quotes inside a name are kept', async () => {
  expect((await read('name,score\nJoe "Rook" Silva,1')).rows[0].cells.name).toBe('Joe "Rook" Silva');
});

test('an accent far down a long file still decides its encoding', async () => {
  const text = `name,score\n${'Ana,1\n'.repeat(40_000)}João,2`;
  for (const encoding of ['utf8', 'windows1252'])
    expect((await read(iconv.encode(text, encoding))).rows.at(-1).cells.name).toBe('João');
});

test.each([
  ['nothing', '\n\n', 'scores.csv: it is empty'],
  [
    'a missing column',
    'Title\nname;age\n',
    'row 2: the header lacks "score" or "pontuação". It has "name", "age"',
  ],
  ['a column twice', 'name,nome,score\n', '"name" and "nome" both give the name'],
  ['an unquoted separator', 'name,score\nAna,1\nLee, Min,2', 'row 3: it has more cells than the header'],
  ['an unclosed quote', 'name,score\nAna,1\n"Bo,2\nCy,3', 'row 3: a quotation mark is unmatched'],
  ['a quote that swallows rows', 'name,score,note\nBo,2,"oops\nCy,3,"fine"', 'row 2: a quotation mark'],
  ['an endless line', `name,score\n${','.repeat(100_001)}`, 'a line is longer than the limit'],
  ['binary data', Buffer.from([0x89, 0x50, 0, 0, 1]), 'it is not text'],
  ['an old workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'Save it as .xlsx or CSV'],
  ['a damaged workbook', Buffer.from('504b03040000', 'hex'), 'it is damaged'],
])('a file with %s is refused with its cause', async (_, content, cause) => {
  await expect(read(content)).rejects.toThrow(cause);
});

test('a file may be as large as the limit, and no larger', async () => {
  const maxBytes = Buffer.byteLength(PLAIN);
  expect((await read(PLAIN, { maxBytes })).rows).toHaveLength(2);
  await expect(read(`${PLAIN} `, { maxBytes })).rejects.toThrow(`larger than the limit of ${maxBytes} bytes`);
});

test('a missing file and a folder are named as such', async () => {
  await expect(readFromDisk('absent.csv')).rejects.toThrow('absent.csv: there is no such file');
  await expect(readFromDisk(folder)).rejects.toThrow('this is a folder');
});

test('a long list of problems is cut short, and counted', () => {
  const problems = Array.from({ length: 25 }, (_, index) => ({
    row: index + 2,
    column: 'Age',
    message: 'bad.',
  }));
  const lines = new FileError('a.csv', problems).message.split('\n');
  expect([lines[0], lines[20]]).toEqual(['a.csv, row 2, column "Age": bad.', 'a.csv: and 5 more.']);
});

describe('a workbook', () => {
  const club = { name: 'club.xlsx', bytes: readFileSync(new URL('testing/club.xlsx', import.meta.url)) };

  test('gives the sheet that holds the columns, with dates and numbers as text', async () => {
    const { rows } = await readTable(club, { date: ['date'], home: ['home'], away: ['away'] });
    expect(rows).toEqual([
      { number: 5, cells: { date: '2024-03-01', home: 'João', away: '7' } },
      { number: 7, cells: { date: '2024-03-02T18:30:00', home: 'Ana', away: '' } },
    ]);
  });

  test('that unpacks beyond the limit is refused before it is unpacked', async () => {
    const bytes = zipSync(
      { 'xl/worksheets/sheet1.xml': new Uint8Array(MAX_UNPACKED_BYTES + 1) },
      { level: 0 },
    );
    await expect(read(bytes)).rejects.toThrow('it unpacks to more than the limit');
  });

  test('with two such sheets needs one named', async () => {
    const columns = { champion: ['champion'] };
    await expect(readTable(club, columns)).rejects.toThrow('the sheets "2023", "2024" each hold a table');
    await expect(readTable(club, columns, { sheet: '1999' })).rejects.toThrow('no sheet "1999"');
    expect((await readTable(club, columns, { sheet: '2024' })).rows[0].cells.champion).toBe('Winner of 2024');
  });
});
