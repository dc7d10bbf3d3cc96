import { foldName, type Line, type Problem } from '@duelog/table-reader';
import { type Choices, type Column, COLUMNS } from './column-names.js';
import { problem } from './sentences.js';

const MAX_HEADERS_SHOWN = 20;

/** Where each column stands, from 0. `sets` is a score that another column overrules, and may go on to the right. */
export type Positions = Partial<
  Record<Column | 'sets' | 'drawn' | 'colour' | 'partner' | 'event' | 'round' | 'number', number>
>;

const folded = (names: string) => names.split(',').map(foldName);

/** In each list, the first that a file has is taken. */
const HEADERS = {
  date: folded(
    'date,played at,played on,match date,game date,date played,date time,date and time,tourney date,datum,dato,fecha,data,utc date,start date,end date,timestamp,created at,played,dt',
  ),
  time: folded('time,kick-off,start time,utc time,hora,uhrzeit'),
  result: folded('result,resultado,ergebnis,risultato,res,ftr,outcome,match result,game result,re'),
  winner: folded(
    'winner,vencedor,winner name,won by,winning team,winning player,sieger,gewinner,ganador,vainqueur,vincitore',
  ),
  loser: folded('loser,perdedor,loser name,losing team,losing player,verlierer,perdant'),
  status: folded('status,comment,comments,termination,victory status,notes,note,remarks'),
  sets: folded(
    'score,ft,full time,final score,placar,sets,sätze,games,scores,set scores,game scores,set 1,game 1,satz 1',
  ),
  drawn: folded('draw,is draw,drawn,tie'),
  colour: folded('colour,color,my colour,my color,played as'),
  partner: folded('player y,player 4'),
  event: folded('event,tourney name,tournament,competition'),
  round: folded('round,rd,rnd,rodada,runde'),
  number: folded('match num,match number,match no,game number,game no'),
};

/** What the headers of two sides differ by. */
const SIDES = [
  '1,2',
  // In table tennis A plays X, and B is A's partner.
  'a,x',
  'a,b',
  'one,two',
  'white,black',
  'home,away',
  'home,visitor',
  'home,visiting',
  'home,guest',
  'heim,gast',
  'local,visitante',
  'mandante,visitante',
  'brancas,pretas',
  'blancas,negras',
  'blancs,noirs',
  'weiß,schwarz',
].map(folded);

/** Each pattern with each pair of sides in place of its star, and then some pairs that follow no pattern. */
function pairs(patterns: string, ...others: string[]): string[][] {
  const made = SIDES.flatMap((sides) =>
    patterns.split(',').map((pattern) => sides.map((side) => foldName(pattern.replace('*', side)))),
  );
  // A lone 1, 2, A or B heads too many other things.
  return [...made, ...others.map(folded)].filter(([first = '']) => first.length > 1);
}

const PLAYER_PAIRS = pairs(
  'player*,*,*player,*team,team*,*name,name*,player*name,*player name,*team name,*club name,team*name,*username,jogador*,jugador*,joueur*,spieler*,*mannschaft,p*',
  'pw,pb',
  'ht,at',
  'white id,black id',
  'challenger,defender',
  'challenger,challenged',
  'player,opponent',
  'name,opponent',
  'name,name',
);
const SCORE_PAIRS = pairs(
  'score*,*score,*goals,goals*,*team score,*team goals,*club goals,*placar,gols*,tore*,player*score,score player*,team*score,p*score,score p*,sets*,*sets,player*sets,p*sets,sets p*,games*,*games,player*games,res*',
  'fthg,ftag',
  'hg,ag',
  'score,score',
  'goals,goals',
  'sets,sets',
  'games,games',
  'res,res',
);

const OUTCOMES: Column[][] = [['result'], ['winner', 'loser'], ['score1', 'score2']];

const SIDE_WORDS = {
  white: /white|brancas|blanc|weiß|^pw$/,
  black: /black|pretas|negras|noirs|schwarz|^pb$/,
  home: /home|heim|local|mandante|^(ft)?hg$|^ht$/,
  away: /away|visit|guest|gast|^(ft)?ag$|^at$/,
  a: /^(player|team|name|score|sets|games|res|p)a(name|score)?$/,
  b: /^(player|team|name|score|sets|games|res|p)b(name|score)?$/,
};
export type Side = keyof typeof SIDE_WORDS;

/** The side that a header names, if any. */
export function sideOf(header = ''): Side | undefined {
  return (Object.keys(SIDE_WORDS) as Side[]).find((side) => SIDE_WORDS[side].test(foldName(header)));
}

/** The column that a header or a position names, or -1. #3 is a position even where a header is 3. */
export function positionOf(name: string, headers: string[]): number {
  const index = /^#\d+$/.test(name) ? -1 : headers.map(foldName).indexOf(foldName(name));
  const position = Number(/^#?([1-9]\d*)$/.exec(name)?.[1]);
  return index < 0 && position <= headers.length ? position - 1 : index;
}

/** Finds the columns in a header. If the choices name an outcome's columns, no other outcome is read. */
export function findColumns(
  { row, cells }: Line,
  choices: Choices,
): { positions: Positions; problems: Problem[] } {
  const names = cells.map(foldName);
  const shown = cells.filter(Boolean).slice(0, MAX_HEADERS_SHOWN);
  const at: Positions = {};
  const problems: Problem[] = [];

  // In a file with no header, a result of 1 must not pass for the header "1".
  const areHeaders = Object.values(choices).every((name) => !name || names.includes(foldName(name)));
  for (const column of COLUMNS.filter((column) => choices[column])) {
    const name = choices[column]!;
    const position = positionOf(!areHeaders && /^\d{1,3}$/.test(name) ? `#${name}` : name, cells);
    if (position < 0) problems.push(problem({ row }, 'noSuchColumn', name, ...shown));
    else at[column] = position;
  }
  const chosen = OUTCOMES.filter((outcome) => outcome.some((column) => choices[column]));
  const unread = chosen.length > 0 ? OUTCOMES.filter((outcome) => !chosen.includes(outcome)).flat() : [];
  const isOpen = (column: string) =>
    choices[column as Column] === undefined && !unread.includes(column as Column);
  const isFree = (index: number) => index >= 0 && !Object.values(at).includes(index);

  function findPair(columns: Column[], candidates: string[][]) {
    const open = columns.filter(isOpen);
    for (const [first = '', second = ''] of candidates) {
      const pair = [names.indexOf(first), names.lastIndexOf(second)];
      const free = pair.filter(isFree);
      if (pair[0] === pair[1] || free.length < open.length) continue;
      for (const column of open) at[column] = free.length === 1 ? free[0] : pair[columns.indexOf(column)];
      return;
    }
  }
  findPair(['player1', 'player2'], PLAYER_PAIRS);
  findPair(['score1', 'score2'], SCORE_PAIRS);
  const firstFree = (aliases: string[]) => aliases.map((alias) => names.indexOf(alias)).find(isFree);
  for (const [column, aliases] of Object.entries(HEADERS).filter(([column]) => isOpen(column)))
    at[column as keyof Positions] = firstFree(aliases);

  // The scores follow their players, whichever way round those were chosen. Two headed alike stand as they do.
  const [scoreSide, playerSide] = [at.score1, at.player2].map((index = -1) => sideOf(cells[index]));
  const areTurned = scoreSide
    ? scoreSide === playerSide
    : names[at.score1!] === names[at.score2!] && at.player1! > at.player2! && isOpen('score2');
  if (isOpen('score1') && areTurned) [at.score1, at.score2] = [at.score2, at.score1];

  const has = (...columns: (keyof Positions)[]) => columns.every((column) => at[column] !== undefined);
  if (has('player1', 'player2')) at.loser = undefined;
  const hasOutcome = has('result') || has('winner') || has('score1', 'score2');
  if (!hasOutcome && choices.result === undefined) [at.result, at.sets] = [at.sets, firstFree(HEADERS.sets)];

  if (problems.length === 0) {
    if (!has('player1', 'player2') && !has('winner', 'loser'))
      problems.push(problem({ row }, 'noPlayers', ...shown));
    if (!hasOutcome && !has('result')) problems.push(problem({ row }, 'noOutcome', ...shown));
  }
  for (const column of COLUMNS.filter(
    (column) => has(column) && !choices[column] && !['time', 'status'].includes(column),
  )) {
    const twin = names.findIndex((name, index) => name === names[at[column]!] && isFree(index));
    if (twin >= 0) problems.push(problem({ row }, 'twinColumns', cells[twin]!));
  }
  return { positions: at, problems };
}
