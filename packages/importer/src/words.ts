import type { Pair, Result } from '@duelog/contracts';
import { foldName } from '@duelog/table-reader';
import { type Side, sideOf } from './columns.js';

const DRAW = /^(draw|drawn|tie|tied|empate|remis|remise|unentschieden|nul|patta|tablas|jigo|d|x|=|=-=|=:=)$/;
/** Byes, walkovers, forfeits and games put off, as a result or a status. "Time forfeit" is a game that was played. */
const NO_GAME =
  /^(w\.?\/?o\.?|walk[ -]?over|((full|half|zero)[ -]point )?bye|(double )?(forfeit(ed)?|default)|ff|def\.?|kampflos|no[ -]?show|absent|(match )?(postponed|cancell?ed|abandoned)|canc\.?|ppd?\.?|void|annulled|adiad[oa]|cancelad[oa]|not (played|started)|unplayed|unfinished|match awarded( to .*)?|scheduled|tb[acd])$/;
/** +/-, --+, 1F-0F, 0-0 ff, 3-0 w/o, go's B+F, and football's P-P. */
const FORFEIT =
  /^([+-]{1,2} ?[-/:]? ?[+-]{1,2}|[01½] ?[fk] ?[-:] ?[01½] ?[fk]?|[01] ?[-:] ?[01] ?[fk]|[01]f|f[01]|f ?- ?[01f]|[01] ?- ?f|[bw]\+f(orf(eit)?)?|.*\([fk]\)|p ?- ?p|.* \(?(w\.?\/?o\.?|walk[ -]?over|ff|forfeit(ed)?|by default|awd\.?|awarded|kampflos|no[ -]?show|bye|postponed|cancell?ed|abandoned|unfinished|void)\)?)$/;
/** What a note has around such a word: "Won by default", "Postponed - rain". */
const AROUND_NO_GAME = /^(won|win|lost) by |(?: [-(]|[,:;] )(?!.{0,40}played).*/g;
/** A note that has such a word anywhere else may mean either. A server's "game abandoned" is a loss on time. */
const HINT_OF_NO_GAME =
  /\b(walk[ -]?over|w\/o|(?<!time )forfeit|default|no[ -]?show|not (show|turn up|play)|awarded|postponed|cancel|suspended|(?<!won - game )abandoned)/;
/** What a list of fixtures has where the result will go. */
const NO_RESULT = /^([*?:\s\p{Pd}]|\p{Pd} ?: ?\p{Pd}|vs?\.?|n\/?a|null|nan)?$/iu;

/** How a game ended, which says nothing of who won it. */
const MANNER =
  /^(by |on )?(resign(ation|ed)?|time(out)?|(check)?mate|completed?|finished|[\d.,]+ (points?|pts))$/;

const PLACEHOLDER =
  /^(bye|tb[acd]|walkover|forfeit|default|noshow|absent|vacant|none|nobody|unknown|anonymous|nn|notpaired|folga|freilos|spielfrei|[-–—?]+)\d*$/;
/** In capitals or with a mark only, since Wo is a name. */
const WALKOVER = /^(WO|[Ww][./][Oo]\.?)$/;

const plain = (cell: string) =>
  cell
    .toLowerCase()
    .replace(/[\p{Pd}\u2212]/gu, '-')
    .replace(/^'|(?<=\p{L}{3})\.$/gu, '');

export const isDraw = (cell: string) => DRAW.test(plain(cell));
export const isManner = (cell: string) => MANNER.test(plain(cell));
export const isYes = (cell: string) => /^(1|true|yes|y|x|draw)$/i.test(cell);
export const isNo = (cell: string) => /^(0|false|no|n|-|)$/i.test(cell);
export const isBlank = (cell: string) => NO_RESULT.test(cell);
export const isPlaceholder = (name: string) => PLACEHOLDER.test(foldName(name)) || WALKOVER.test(name);
export const statusSaysNoGame = (cell: string) => NO_GAME.test(plain(cell).replace(AROUND_NO_GAME, ''));
export const hintOfNoGame = (cell: string) => HINT_OF_NO_GAME.exec(plain(cell))?.[0];
export const saysNoGame = (cell: string) =>
  statusSaysNoGame(cell) || (FORFEIT.test(plain(cell)) && !/time/i.test(cell));

/** The side that each word stands for in one file. Null is a word for a side whose player the file does not tell. */
export type SideWords = ReadonlyMap<string, Result | null>;

/** White is whoever stands under "White", wherever that column is. `cells` are the file's outcomes. */
export function sideWordsOf(headers: Pair<string | undefined>, cells: ReadonlySet<string>): SideWords {
  const sides = headers.map(sideOf);
  const under = (side: Side) => ([null, 1, 2] as const)[sides.indexOf(side) + 1] ?? null;
  const [white, black] = [under('white'), under('black')];
  const [home, away] = under('home') ? [under('home'), under('away')] : ([1, 2] as const);
  const has = (letter: string) => cells.has(letter) || cells.has(letter.toUpperCase());
  // W is a win for the first player beside L, and White beside B. Alone, it is safe only if those agree.
  const w = has('l') || !white ? 1 : has('b') || white === 1 ? white : null;
  const words: [string, Result | null][] = [
    ['white,brancas,blancas,blancs,weiß', white],
    ['black,pretas,negras,noirs,schwarz', black],
    ['home,h,home team', home],
    ['away,away team,visitor', away],
    ['a', under('home') || has('h') ? away : under('a')],
    ['b', black ?? under('b')],
    ['w', has('b') && !white ? null : w],
    ['player1,player 1,p1,team1,team 1', 1],
    ['player2,player 2,p2,team2,team 2', 2],
    ['player a,team a', under('a')],
    ['player b,team b', under('b')],
  ];
  const named = headers.flatMap((header, index): typeof words =>
    header && !/^\d+$|,/.test(header) && headers[0] !== headers[1]
      ? [[plain(header), index === 0 ? 1 : 2]]
      : [],
  );
  return new Map([...words, ...named].flatMap(([list, side]) => list.split(',').map((word) => [word, side])));
}

/** "Black", "home win", or go's B+R and W+2.5. */
export function readSide(cell: string, words: SideWords): Result | null | undefined {
  const text = plain(cell);
  const colour = /^(b|black|w|white) ?\+/.exec(text)?.[1];
  return words.get(
    colour ? (colour.startsWith('b') ? 'black' : 'white') : text.replace(/ (wins?|won|by)\b.*$/, ''),
  );
}

/** These speak of the first player, and so say nothing in a column of winners. */
export function readWinOrLoss(cell: string): Result | undefined {
  if (/^(win|won|victory)$/i.test(cell)) return 1;
  return /^(l|loss|lost|lose|defeat)$/i.test(cell) ? 2 : undefined;
}
