import { describe, expect, test } from '@jest/globals';
import { gist, readingOf } from './testing/reading.js';

describe.each([
  [
    'football',
    [
      [
        'Ash>Bry, Cor=Den',
        'Div,Date,Time,HomeTeam,AwayTeam,FTHG,FTAG,FTR,HTHG,HTAG,HTR,HS,AS',
        'E0,16/08/2025,15:00,Cor,Den,0,0,D,0,0,D,3,4',
        'E0,16/08/2025,12:30,Ash,Bry,1,0,H,0,0,D,9,2',
      ],
      [
        'Bry>Ash',
        'Country,League,Season,Date,Time,Home,Away,HG,AG,Res',
        'X,Y,2025,16/08/2025,12:30,Ash,Bry,0,2,A',
      ],
      [
        'Bry>Ash, skip 3 notPlayed',
        'Round,Date,Team 1,FT,HT,Team 2',
        '1,Sat Aug 18 2012,Ash,1-2,1-0,Bry',
        '2,Sun Aug 26 2012,Bry,,,Ash',
      ],
      [
        'Ash>Bry, skip 4 noGame',
        'Wk,Day,Date,Time,Home,xG,Score,xG,Away,Notes',
        '1,Sat,2023-08-12,12:30 (13:30),Ash,1.8,2–1,0.6,Bry,',
        ',,,,,,,,,',
        '2,Sat,2023-08-19,,Bry,,,,Ash,Match Postponed',
      ],
      [
        'Ash>Bry',
        'Match Number,Round Number,Date,Location,Home Team,Away Team,Result',
        '1,1,21/08/2025 19:00,Park,Ash,Bry,2 - 1',
      ],
      [
        'Ash=Bry, skip 3 notPlayed',
        'date,home_team,away_team,home_score,away_score',
        '2024-03-09,Ash,Bry,0,0',
        '2099-03-09,Bry,Ash,NA,NA',
      ],
      ['Bry>Ash', 'Date,Season,home,visitor,FT,hgoal,vgoal,result', '2024-03-09,2023,Ash,Bry,0-1,0,1,A'],
      ['Ash>Bry', 'Round,Date,Team 1,FT,Team 2', '1,Tue Jan 12 2021(P),Ash,1–0,Bry'],
      ['Bry>Ash', 'Div,Date,HT,AT,FTHG,FTAG,FTR,,,', 'G1,14/08/93,Ash,Bry,0,3,A,,,', ',,,,,,,,,'],
      [
        'Ash=Bry',
        'rodada,data,hora,mandante,visitante,vencedor,mandante_Placar,visitante_Placar',
        '1,29/03/2003,16:00,Ash,Bry,-,1,1',
      ],
      ['Bry>Ash', 'Date,Home,Score,Score,Away', '2024-03-09,Ash,1,2,Bry'],
      ['Bodø-Glimt>Bry, warn respelt', 'Date,Home,Away,Winner', '2024-03-09,Bodø/Glimt,Bry,Bodø/Glimt'],
      ['Ash>Bry', 'Date,Away,Away score,Home,Home score', '2024-03-09,Ash,3,Bry,1'],
      ['Ash=Bry, warn shootOut', 'Date,Home,Away,Score', '2024-03-09,Ash,Bry,1-1 (4-3 pens)'],
    ],
  ],
  [
    'tennis',
    [
      [
        'Ana>Cid, Bea>Dan, Ana>Bea, skip 5 noGame, warn reordered',
        'tourney_name,tourney_date,match_num,winner_id,winner_name,loser_id,loser_name,score,round',
        'Open,20240101,300,1,Ana,2,Bea,7-6(5) 6-4,F',
        'Open,20240101,299,2,Bea,4,Dan,4-6 0-1 RET,SF',
        'Open,20240101,298,1,Ana,3,Cid,6-3 7-5,SF',
        'Open,20240101,297,1,Ana,5,Eve,W/O,QF',
      ],
      [
        'Ames A.>Boyd B., skip 3 noGame',
        'Tournament,Date,Round,Winner,Loser,WRank,W1,L1,Wsets,Lsets,Comment',
        'Open,17/07/2025,1st Round,Ames A.,Boyd B.,10,2,6,0,1,Retired',
        'Open,18/07/2025,2nd Round,Ames A.,Cole C.,10,,,,,Walkover',
      ],
      ['Bea>Ana', 'Date,Player_1,Player_2,Winner,Score', '2024-03-09,Ana,Bea,Bea,6-3 6-4'],
      ['Bea>Ana', 'Date,Player 1,Player 2,Winner,Result', '2024-03-09,Ana,Bea,Bea,6-3 2-1 ret.'],
    ],
  ],
  [
    'table tennis',
    [
      ['Bea>Ana', 'Date,Player A,Player X,Result,Games', '2024-03-09,Ana,Bea,1 - 3,11:9 5:11 7:11 9:11'],
      [
        'Ana>Bea',
        'Date,Player A,Player B,Game 1,Game 2,Game 3,Game 4,Table',
        '2024-03-09,Ana,Bea,9-11,11-4,12-10,,2',
      ],
      ['Bea>Ana', 'Date,Player 1,Score,Player 2,Score', '2024-03-09,Ana,9,Bea,11'],
      ['Bea>Ana', 'Date,Player1,Player2,Sets_P1,Sets_P2', '2024-03-09,Ana,Bea,2,3'],
      ['Ana>Bea', 'Date,Winner,Loser,Score', '2024-03-09,Ana,Bea,"8,-9,7,5"'],
    ],
  ],
  [
    'chess',
    [
      [
        'Ana>Bea, Bea=Ana, skip 4 noGame, skip 5 noGame',
        'Round 1 on 2024/03/09 at 10:00',
        'Bo.;No.;Name;Rtg;Result;Name;Rtg;No.',
        '1;1;Ana;1800;1 - 0;Bea;1700;2',
        '2;3;Cid;1600;+ - -;Dan;1500;4',
        '3;5;Eve;1400;bye;;;',
        'Round 2 on 2024/03/16 at 10:00',
        'Bo.;No.;Name;Rtg;Result;Name;Rtg;No.',
        '1;2;Bea;1700;½ - ½;Ana;1800;1',
      ],
      [
        'Bea>Ana, Ana=Bea',
        'Date,White,White Elo,Black,Black Elo,Winner',
        '2024-03-09,Ana,1800,Bea,1700,black',
        '2024-03-10,Ana,1800,Bea,1700,draw',
      ],
      [
        'Bea>Ana',
        'id,created_at,victory_status,winner,white_id,black_id',
        'x,1.50294E+12,outoftime,black,Ana,Bea',
      ],
      [
        'Bea>Ana, skip 3 noGame',
        'Date,Bd,Res,White,Res,Black',
        '2024-03-09,1,0,Ana,1,Bea',
        '2024-03-09,2,1F,Cid,0F,Dan',
      ],
      ['Ana>Bea, Ana=Cid', 'Date,Winner,Loser,Draw', '2024-03-09,Ana,Bea,FALSE', '2024-03-10,Ana,Cid,TRUE'],
      ['Ana>Bea, Ana=Cid', 'Date,Winner,Loser,Result', '2024-03-09,Ana,Bea,1-0', '2024-03-10,Ana,Cid,Draw'],
      ['Ana>Bea', 'Date,White,Black,Result,Termination', '2024-03-09,Ana,Bea,1-0,Time forfeit'],
    ],
  ],
  [
    'go',
    [
      [
        'Ana>Bea, Bea>Ana, Ana=Bea, skip 5 noGame',
        'Date,Black,White,Komi,Result',
        '2024-03-09,Ana,Bea,6.5,B+R',
        '2024-03-10,Ana,Bea,6.5,W+2.5',
        '2024-03-11,Bea,Ana,7,Jigo',
        '2024-03-12,Ana,Bea,7,B+F',
      ],
      [
        'Ana>Bea, Bea>Ana',
        'Date,Black,White,Winner,Outcome',
        '2024-03-09,Ana,Bea,Ana,Resignation',
        '2024-03-10,Ana,Bea,White,3.5 points',
      ],
      ['Bea>Ana', 'Date,Black,White,Result', '2024-03-09,Ana,Bea,White by 5.5'],
      ['Ana>Bea, Bea>Ana', 'DT,PB,PW,Winner', '2024-03-09,Ana,Bea,B', '2024-03-10,Ana,Bea,W'],
    ],
  ],
])('%s', (_, layouts) => {
  test.each(layouts)('gives %s under %s', async (expected, ...lines) =>
    expect(await gist(lines)).toBe(expected),
  );
});

test('a word for a side follows its header, whichever player is first', async () => {
  const lines = ['Date,Black,White,Winner', '2024-03-09,Ana,Bea,Black', '2024-03-10,Ana,Bea,W+R'];
  for (const columns of [{}, { player1: 'Black', player2: 'White' }, { player1: 'Black' }])
    expect(await gist(lines, { columns })).toBe('Ana>Bea, Bea>Ana');
});

test('scores follow their players, whichever is first', async () => {
  const lines = ['Date,Home,Away,Home score,Away score', '2024-03-09,Ash,Bry,3,1'];
  expect(await gist(lines, { columns: { player1: 'Away', player2: 'Home' } })).toBe('Ash>Bry');
});

test('1-0 under Black and then White is asked about', async () => {
  const lines = ['Date,Black,White,Result', '2024-03-09,Ana,Bea,1-0'];
  expect(await gist(lines)).toContain('stop ambiguousSides');
  expect(await gist(lines, {}, { id: 'chess' })).toBe('Bea>Ana');
  expect(await gist(lines, { columns: { player1: 'Black', player2: 'White' } })).toBe('Ana>Bea');
});

test.each([
  '+/-',
  '-/+',
  '+:-',
  '--+',
  '1F-0F',
  '0F-0F',
  '1-0 ff',
  '3-0 (w/o)',
  'w.o.',
  'Walkover',
  'bye',
  'P-P',
  'Postponed',
])('%s is no game', async (cell) => {
  expect(await gist(['Date,White,Black,Result', `2024-03-09,Ana,Bea,${cell}`])).toBe('skip 2 noGame');
});

test('0-0 is a double forfeit in chess, a draw in football, and remarked on where it may be either', async () => {
  const under = (players, other, game?) =>
    gist([`Date,${players},Result`, '2024-03-09,Ana,Bea,0-0', `2024-03-10,Ana,Bea,${other}`], {}, game);
  expect(await under('White,Black', '1-0')).toBe('Ana>Bea, skip 2 doubleForfeit');
  expect(await under('P1,P2', '½-½')).toBe('Ana=Bea, skip 2 doubleForfeit');
  expect(await under('P1,P2', '1-0', { id: 'chess' })).toBe('Ana>Bea, skip 2 doubleForfeit');
  expect(await under('Home,Away', '1-0')).toBe('Ana=Bea, Ana>Bea');
  expect(await under('P1,P2', '2-1')).toBe('Ana=Bea, Ana>Bea');
  expect(await under('P1,P2', '1-0')).toBe('Ana=Bea, Ana>Bea, warn nilNil');
});

test('totals, notes and byes are named, and a team called Total plays', async () => {
  const lines = [
    'date,home,away,score1,score2',
    '2024-03-09,Total,Bry,2,1',
    '2024-03-09,Cor,BYE,1,',
    'Total,,,3,1',
    ',Totals,,3,1',
    'Printed on Monday',
  ];
  expect(await gist(lines)).toBe('Total>Bry, skip 3 noOpponent, skip 4 totals, skip 5 totals, skip 6 note');
});

test('an empty winner may be a draw, unless the game has none or is still to come', async () => {
  const on = (day, game?) => gist(['date,player1,player2,winner', `${day},Ana,Bea,`], {}, game);
  expect(await on('2024-03-09')).toBe('stop noWinner');
  expect(await on('2024-03-09', { draws: false })).toBe('skip 2 notPlayed');
  expect(await on('2099-03-09')).toBe('skip 2 notPlayed');
});

test("games listed from both players' sides are not counted twice", async () => {
  const lines = ['date,player,opponent,result', '2024-03-09,Ana,Bea,W', '2024-03-09,Bea,Ana,L'];
  expect(await gist(lines)).toContain('stop mirrored');
  expect(await gist(lines.slice(0, 2))).toBe('Ana>Bea');
});

test('by position, the first row is read unless it is a header', async () => {
  const columns = { player1: '1', player2: '2', winner: '3' };
  for (const top of [[], ['Spring ladder', 'Us,Them,Victor']])
    expect(await gist([...top, 'Ana,Bea,Ana', 'Ana,Cid,Cid'], { columns, defaultDate: '2024-03-09' })).toBe(
      'Ana>Bea, Cid>Ana',
    );
});

test('a number is a position, unless every column that is named has such a header', async () => {
  const columns = { player1: '1', player2: '2' };
  expect(await gist(['date,1,2,result', '2024-03-09,Ana,Bea,1'], { columns })).toBe('Ana>Bea');
  expect(await gist(['Ana,Bea,1,2024-03-09'], { columns: { ...columns, result: '3', date: '4' } })).toBe(
    'Ana>Bea',
  );
});

test('a loser with no winner is doubtful', async () =>
  expect(await gist(['date,winner,loser', '2024-03-09,,Bea', '2024-03-16,,-'])).toBe(
    'skip 3 notPlayed, stop emptyCell',
  ));

describe("a day's order", () => {
  const games = (header, ...cells) => [
    `date,winner,loser,${header}`,
    ...cells.map((cell, index) => `2024-03-09,Ana,P${index},${cell}`),
  ];
  test('follows rounds, of a knock-out too', async () => {
    expect(await gist(games('round', 'Final', 'SF', '10', '9'))).toBe(
      'Ana>P3, Ana>P2, Ana>P1, Ana>P0, warn reordered',
    );
  });
  test('stays that of the file where numbers begin again', async () => {
    expect(await gist(games('match no', '1', '2', '1'))).toBe('Ana>P0, Ana>P1, Ana>P2');
  });
  test('follows the column asked for, which must be readable', async () => {
    expect(await gist(games('slot', '10', '9'), { orderBy: 'slot' })).toBe('Ana>P1, Ana>P0');
    expect(await gist(games('slot', '10', 'late'), { orderBy: 'slot' })).toContain('stop notAnOrder');
  });
  test('is remarked on in a file that runs backwards with no times', async () => {
    const lines = [...games('x', '', ''), '2024-03-02,Ana,Old,'];
    expect(await gist(lines)).toBe('Ana>Old, Ana>P0, Ana>P1, warn newestFirst');
    expect(await gist(lines, { bottomUp: true })).toBe('Ana>Old, Ana>P1, Ana>P0');
  });
});

test('other columns are kept on request', async () => {
  const keptOf = async (keep) =>
    (await readingOf(['date,winner,loser,Table,Umpire', '2024-03-09,Ana,Bea,4,Cid'], { keep })).rows[0].kept;
  expect([await keptOf(undefined), await keptOf(['table']), await keptOf(true)]).toEqual([
    undefined,
    '{"Table":"4"}',
    '{"Table":"4","Umpire":"Cid"}',
  ]);
});

test('a small file cannot make a mountain of data out of its headers', async () => {
  const lines = [`date,winner,loser,${'x'.repeat(10_000)}`, ...Array(5_000).fill('2024-03-09,Ana,Bea,1')];
  expect(await gist(lines, { keep: true })).toBe('stop tooMuchKeptInAll');
});

test('a column that holds no dates is given up on', async () => {
  const rows = Array.from({ length: 1_100 }, (_, index) => `week ${index}?,Ana,Bea`);
  expect(await gist(['date,winner,loser', ...rows])).toBe('stop notDates');
});

test('reading stops after ten thousand problems, and says so', async () => {
  const { problems } = await readingOf(['date,winner,loser', ...Array(10_100).fill('never,Ana,Bea')]);
  expect([problems.length, problems[0].message]).toEqual([
    10_001,
    expect.stringContaining('stopped at row 10002'),
  ]);
});

describe('a PGN', () => {
  const game = (tags, moves = '') => [
    ...Object.entries({ Event: 'Open', Date: '2024.03.09', White: 'Ana', Black: 'Bea', ...tags }).map(
      ([name, value]) => `[${name} "${value}"]`,
    ),
    '',
    moves,
  ];

  test('gives its event and round, and the time that a server gives', async () => {
    const { rows } = await readingOf(
      game({ Date: '????.??.??', Round: '3.1', UTCDate: '2012.12.31', UTCTime: '23:01:03', Result: '0-1' }),
    );
    expect(rows).toMatchObject([
      { playedAt: '2012-12-31T23:01:03.000Z', result: 2, kept: '{"event":"Open","round":"3.1"}' },
    ]);
  });
  test('is not misled by comments, and skips an unfinished game', async () => {
    const moves = '1. e4 { 0-1 in\n[White "Cid"] } e5 ; 0-1\n2. O-O 1-0';
    expect(await gist([...game({ Result: '1-0' }, moves), ...game({ Result: '*' }, '*')])).toBe(
      'Ana>Bea, skip 2 notPlayed',
    );
  });
  test('stops at a result that its moves contradict, and at a date that is partly unknown', async () => {
    expect(
      await gist([...game({ Result: '1-0' }, '1. e4 0-1'), ...game({ Date: '2024.??.??', Result: '1-0' })]),
    ).toBe('stop notAResult, stop notADate');
  });
});
