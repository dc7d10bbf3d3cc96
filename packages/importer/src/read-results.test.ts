import { describeProblem } from '@duelog/table-reader';
import { expect, test } from '@jest/globals';
import { readResults } from './read-results.js';
import { readingOf } from './testing/reading.js';

const HEADER = 'date;player1;player2;result';

async function read(lines, options = {}, draws = true) {
  const { rows, problems } = await readingOf(lines, options, { draws });
  if (problems.length > 0)
    throw new Error(problems.map((problem) => describeProblem('file', problem)).join('\n'));
  return rows;
}

const datesOf = async (dates, options?) =>
  (await read([HEADER, ...dates.map((date) => `${date};Ana;Rui;1-0`)], options)).map(
    ({ playedAt }) => playedAt,
  );
const resultsOf = async (results, options?) =>
  (await read([HEADER, ...results.map((result) => `2024-03-31;Ana;Rui;${result}`)], options)).map(
    ({ result }) => result,
  );

test.each([
  ...[
    '2024-03-31',
    '2024/3/31',
    '20240331',
    '31/03/2024',
    '3/31/24',
    '31.03.2024',
    '31-03-2024',
    '45382',
    '45382.0',
  ],
  ...[
    '31 March 2024',
    'Sunday, March 31st, 2024',
    '31-Mar-24',
    '31 de março de 2024',
    '3/31/2024 12:00:00 AM',
    'Sun Mar 31 2024',
    '2024.03.31',
    '31. März 2024',
    '31 mars 2024',
    '31 marzo 2024',
    'Mon 31 Mar 2024',
    "'31/03/2024",
  ],
])('%s is midnight UTC on 31 March 2024', async (date) => {
  expect(await datesOf([date])).toEqual(['2024-03-31T00:00:00.000Z']);
});

test.each([
  '2024-03-31 18:00',
  '2024-03-31T15:00:00-03:00',
  '2024-03-31T18:00:00.000Z',
  '31/3/2024 6:00 pm',
  '45382,75',
])('%s keeps its time', async (date) => expect(await datesOf([date])).toEqual(['2024-03-31T18:00:00.000Z']));

test.each([
  '2023-02-29',
  '31/31/2024',
  '2024',
  'March 2024',
  '2024-03-31 25:00',
  '1711843200',
  'soon',
  '12 jui 2024',
])('%s is not a date', (date) =>
  expect(datesOf([date])).rejects.toThrow(`row 2, column "date": "${date}" is not a date`),
);

test('a two-digit year never lies ahead', async () => {
  expect(await datesOf(['31/03/26', '30/03/27', '29/03/1930', '01/04/2026'])).toEqual([
    '1927-03-30T00:00:00.000Z',
    '1930-03-29T00:00:00.000Z',
    '2026-03-31T00:00:00.000Z',
    '2026-04-01T00:00:00.000Z',
  ]);
});

test('a two-digit year decades from every other row is refused, and a full one is not', async () => {
  await expect(datesOf(['16/03/24', '09/03/27', '23/03/24', '30/03/24'])).rejects.toThrow(
    /^[^\n]*row 3, column "date": "09\/03\/27" reads as 1927[^\n]*$/,
  );
  expect(await datesOf(['16/03/24', '09/03/1927', '23/03/24'])).toHaveLength(3);
});

test('a short year comes first when the flag says so, which is asked for where that is plausible', async () => {
  expect(await datesOf(['24/03/09'], { dateOrder: 'ymd' })).toEqual(['2024-03-09T00:00:00.000Z']);
  await expect(datesOf(['24/03/09', '24/03/16'])).rejects.toThrow('or 2024-03-09');
  await expect(datesOf(['24.12.21', '25.01.04'])).rejects.toThrow('or 2024-12-21');
  expect((await datesOf(['09/03/24', '16/03/24', '11/01/25']))[0]).toMatch('2024-03-09');
});

test('A is the away side or player A as the file shows, and is otherwise refused', async () => {
  const under = async (first, second, ...results) => {
    const lines = [
      `date;${first};${second};result`,
      ...results.map((result) => `2024-03-31;Ana;Rui;${result}`),
    ];
    return (await read(lines, { columns: { player1: first, player2: second } })).map(({ result }) => result);
  };
  expect(await under('Player A', 'Player B', 'A', 'b', 'D')).toEqual([1, 2, 0]);
  expect(await under('Player B', 'Player A', 'A')).toEqual([2]);
  expect(await under('home_team', 'away_team', 'A')).toEqual([2]);
  expect(await under('Away', 'Home', 'A', 'H')).toEqual([1, 2]);
  expect(await resultsOf(['H', 'A'])).toEqual([1, 2]);
  await expect(resultsOf(['A'])).rejects.toThrow('"A" names a side');
});

test('one clear date settles the order of day and month, and without one a flag must', async () => {
  expect((await datesOf(['01/02/2024', '13/02/2024']))[0]).toMatch('2024-02-01');
  expect((await datesOf(['01/02/2024', '02/13/2024']))[0]).toMatch('2024-01-02');
  expect((await datesOf(['01/02/2024'], { dateOrder: 'mdy' }))[0]).toMatch('2024-01-02');
  await expect(datesOf(['02/02/2024', '01/02/2024'])).rejects.toThrow(
    'row 3, column "date": "01/02/2024" is ambiguous: it may be 2024-02-01 or 2024-01-02.',
  );
  await expect(datesOf(['24-03-15'])).rejects.toThrow('or 2024-03-15');
  await expect(datesOf(['13/02/2024', '02/13/2024'])).rejects.toThrow('does not fit the order');
});

test.each([
  [1, ['1-0', '1 – 0', '3:1', '2x1', '10-9', '1.2E+01:9', '1½-½', 'ANA', '1', '1.0', 'W', 'H', 'Ana won']],
  [
    1,
    [
      '6-3 6-4',
      '4-6 7-6(5) 10-7',
      '7-6 (7-5), 3-6, [10-8]',
      '6-3 3-6 (10-7)',
      '6/3 6/4',
      '11-9, 9-11, 11-7',
      '11:9 11:7',
    ],
  ],
  [1, ['9,-9,7', '3-1 (11-9, 9-11, 11-5, 11-2)', '2-1 (0-1)', '2:1 n.V.', '3-2 aet']],
  [2, ['0-1', '0,5-1,5', 'rui', '2', 'L', 'away', '6-2 3-6 8-10', '-8 -9 7 -5']],
  [
    0,
    [
      '½-½',
      '1/2-1/2',
      '0.5-0.5',
      '0-0',
      '2-2',
      '1-1 (4-3 pen.)',
      '(4) 1–1 (3)',
      'Jigo',
      'Draw',
      '=',
      '½',
      'X',
      'empate',
    ],
  ],
])('the result %i has many spellings', async (result, spellings) => {
  expect(await resultsOf(spellings)).toEqual(spellings.map(() => result));
});

test('a lone 0 is a draw among sides and a loss among points, and is otherwise asked about', async () => {
  expect(await resultsOf(['0', '2'])).toEqual([0, 2]);
  expect(await resultsOf(['0', '0.5'])).toEqual([2, 0]);
  expect(await resultsOf(['0', '1'], { zero: 'loss' })).toEqual([2, 1]);
  await expect(resultsOf(['0', '1'])).rejects.toThrow('a lone 0 is ambiguous');
});

test('outcomes must agree, unless one is chosen', async () => {
  const shootOut = ['date;Home;Away;score1;score2;winner', '2024-03-31;Ana;Rui;1.0;1;Rui'];
  await expect(read(shootOut)).rejects.toThrow('disagree');
  expect(await read(shootOut, { columns: { winner: 'winner' } })).toMatchObject([{ result: 2 }]);
  expect(await read(shootOut, { columns: { score1: 'score1' } })).toMatchObject([{ result: 0 }]);
});

test('matches come in date order, and by their times within a day', async () => {
  const rows = await read([
    HEADER,
    '2024-03-02 20:00;Zoe;O’Neil;1',
    '2024-03-01;Ana;Rui;1',
    '2024-03-02 09:00;Ana;Rui;1',
  ]);
  expect(rows.map(({ row }) => row)).toEqual([3, 4, 2]);
  expect(rows[2].players).toEqual(['Zoe', "O'Neil"]);
});

test('every bad row is named, with its cause', async () => {
  const rows = [
    '2026-06-17;Ana;Rui;1-0',
    '2024-03-01;Ana;ANA;1-0',
    '2024-03-01;Ana;Rui?;1-0',
    '2024-03-01;Ana;Rui;1-1',
    '2024-03-01;Ana;Rui;6-4 2-1 ret.',
    '2024-03-01;Ana;Rui;03-Jan',
    ';Ana;Rui;1-0',
    '2026-06-16;Ana;Rui;1-0',
    '2024-03-01;Ana;Rui;1-0;oops',
    '2024-03-01;Ana;Rui;Black',
    '2024-03-01,Ana,Rui,1-0',
  ];
  const { message } = await read([HEADER, ...rows], {}, false).catch((error) => error);
  expect(message.split('\n')).toEqual(
    [
      /row 10: it has more cells/,
      /row 12: it seems to have another separator/,
      /row 2, column "date": .* future/,
      /row 3: "Ana" is on both sides/,
      /row 4, column "player2": .* cannot be a nickname/,
      /row 5: it is a draw, and Darts has none/,
      /row 6, column "result": .* unfinished/,
      /row 7, column "result": "03-Jan" is not a result/,
      /row 8, column "date": it is empty/,
      /row 11, column "result": "Black" names a side/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test('a header alone is refused', () => expect(read([HEADER])).rejects.toThrow('no results below it'));

test('unknown headers are shown', () =>
  expect(read(['date;a;b;c'])).rejects.toThrow('It has "date", "a", "b", "c"'));

test('a file of more rows than the limit is refused', async () => {
  const bytes = Buffer.from(`${HEADER}\n${';a;b;1\n'.repeat(500_001)}`);
  expect((await readResults({ name: 'big.csv', bytes }, {})).problems).toMatchObject([
    { kind: 'tooManyRows' },
  ]);
});
