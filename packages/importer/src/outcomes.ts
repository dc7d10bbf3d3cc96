import type { Pair, Result } from '@duelog/contracts';
import { withoutInvisibles } from '@duelog/contracts/nickname';
import { foldNickname, spellingOf } from '@duelog/contracts/same-name';
import type { Problem } from '@duelog/table-reader';
import { cached } from './cached.js';
import type { Choices } from './column-names.js';
import { sideOf } from './columns.js';
import type { ResultsTable, TableRow } from './results-table.js';
import { compareScores, readPair, readScore, readScoreLine } from './scores.js';
import { problem } from './sentences.js';
import {
  hintOfNoGame,
  isBlank,
  isDraw,
  isManner,
  isNo,
  isPlaceholder,
  isYes,
  readSide,
  readWinOrLoss,
  saysNoGame,
  type SideWords,
  sideWordsOf,
  statusSaysNoGame,
} from './words.js';

/** A lone 0 is a draw in Duelog's own notation, and a loss where a result is player1's points. */
export type ZeroMeaning = 'draw' | 'loss';

export interface GameRules {
  id: string;
  name: string;
  draws: boolean;
}

const MAX_NAME_CHARACTERS = 256;
const CHESS_SCORES = ['1,0', '0,1', '0.5,0.5', '0,0'];
const SPREADSHEET_DATE = /^(\d{4}-\d\d-\d\d|\d\d?[-/. ]+\p{L}{3}\.?|\p{L}{3}-\d\d|\d\d?\/\d\d?\/\d{2,4})$/u;

/** A spreadsheet turns an apostrophe into a curly one as it is typed, and no nickname holds Bodø/Glimt's slash. */
export function tidyName(cell: string): string {
  return withoutInvisibles(cell.slice(0, MAX_NAME_CHARACTERS))
    .replace(/[‘’]/g, "'")
    .replace(/(?<=\p{L}{2}) ?\/ ?(?=\p{L}{2})/gu, '-')
    .replace(/\s+/g, ' ')
    .trim();
}

/** A file's outcomes. What 0, 0-0, A and "Black" mean is settled once, by its headers and all its cells. */
export class Outcomes {
  readonly problems: Problem[] = [];
  /** By their kind or their word, since each is given once. */
  readonly warnings = new Map<string, Problem>();
  readonly #words: SideWords;
  readonly #zero: Result;
  /** A column headed Draw may also hold odds, or a place in a knock-out. */
  readonly #marksDraws: boolean;
  readonly #nilNil: 'draw' | 'forfeit' | 'unsure';
  /** Whether the operator has said which outcome counts. */
  readonly #isChosen: boolean;
  readonly #pairIn = cached(readPair);
  readonly #scoreLineIn = cached(readScoreLine);
  readonly #scoreIn = cached(readScore);
  readonly #saysNoGame = cached(saysNoGame);
  readonly #isPlaceholder = cached(isPlaceholder);
  readonly #namings = [spellingOf, foldNickname].map((formOf) => cached((cell) => formOf(tidyName(cell))));

  constructor(
    private readonly table: ResultsTable,
    private readonly game: GameRules,
    options: { zero?: ZeroMeaning; columns?: Choices },
  ) {
    const { rows, positions, headerOf } = table;
    const results = new Set(rows.map(({ result }) => result));
    this.#words = sideWordsOf(
      [headerOf('player1'), headerOf('player2')],
      new Set([...results, ...rows.map(({ winner }) => winner)]),
    );

    // A lone 2 shows Duelog's notation, and a lone ½ shows points. A column with neither, or both, does not say.
    // Pairing programs put a bye's points there too.
    const lone = rows.filter(
      ({ result, player1, player2 }) =>
        this.#scoreIn(result) !== undefined && ![player1, player2].some(this.#isPlaceholder),
    );
    const numbers = new Set(lone.map(({ result }) => this.#scoreIn(result)));
    const zero =
      options.zero ?? (numbers.has(2) === numbers.has(0.5) ? undefined : numbers.has(2) ? 'draw' : 'loss');
    const loneZero = !zero && lone.find(({ result }) => this.#scoreIn(result) === 0);
    if (loneZero)
      this.problems.push(problem({ row: loneZero.row, column: headerOf('result') }, 'ambiguousZero'));
    this.#zero = zero === 'loss' ? 2 : 0;

    const winners = new Set(rows.map(({ winner }) => winner));
    if (winners.has('0') && [...winners].every((cell) => /^[01]?$/.test(cell)))
      this.#warnOnce(problem({}, 'zeroWinner', headerOf('winner')!));

    const { columns = {} } = options;
    this.#isChosen = Boolean(columns.result || columns.winner || columns.loser || columns.score1);
    this.#marksDraws = rows.every(({ drawn }) => isYes(drawn) || isNo(drawn));

    const side = sideOf(headerOf('player1'));
    const pairs = new Set(rows.flatMap((row) => this.#pairOf(row)?.join() ?? []));
    const hasHalves = pairs.has('0.5,0.5');
    const mayBeChess = [...pairs].every((pair) => CHESS_SCORES.includes(pair));
    const isChess = hasHalves || /chess|xadrez|schach|ajedrez|échecs/i.test(`${game.id} ${game.name}`);
    const hasColours = side === 'white' || side === 'black';
    const isFootball = side === 'home' || side === 'away' || /team/i.test(headerOf('player1') ?? '');
    const mayBeNoGame = hasColours || (mayBeChess && !isFootball) || /sets/i.test(headerOf('score1') ?? '');
    this.#nilNil = mayBeChess && (isChess || hasColours) ? 'forfeit' : mayBeNoGame ? 'unsure' : 'draw';

    // Under Black and White, 1-0 is a win for the left-hand column in go, and for White in chess.
    const isOpen =
      positions.player1! > positions.player2! &&
      (side === 'home' || side === 'white') &&
      !columns.player1 &&
      !columns.score1 &&
      positions.winner === undefined;
    const column = positions.score1 === undefined ? 'result' : 'score1';
    const speaksOfFirst = (cell: string) =>
      column === 'score1'
        ? /1$/.test(headerOf(column)!) && cell !== ''
        : readWinOrLoss(cell) ||
          (!(isChess && hasColours) && (this.#scoreLineIn(cell) || this.#scoreIn(cell) !== undefined));
    const scored = isOpen && rows.find((row) => speaksOfFirst(row[column]));
    if (scored) {
      const place = this.#place(scored, column);
      this.problems.push(
        problem(place, 'ambiguousSides', scored[column], headerOf('player2')!, headerOf('player1')!),
      );
    }
  }

  /** Why the row is plainly no game, if it is none. */
  whyNoGame(row: TableRow, isAhead: boolean): Problem | undefined {
    const { result, winner, score1, score2, sets, status } = row;
    const namesWinner = this.#sideNamed(winner, row) !== undefined;
    const word =
      [result, sets, score1, score2, namesWinner ? '' : winner].find(this.#saysNoGame) ??
      (statusSaysNoGame(status) ? status : undefined);
    if (word && this.#sideNamed(word, row) === undefined) return problem(row, 'noGame', word);
    if (!isBlank(row.partner)) return problem(row, 'doubles');
    if (this.#pairOf(row)?.join() === '0,0' && !namesWinner) {
      if (this.#nilNil === 'forfeit') return problem(row, 'doubleForfeit');
      if (!this.game.draws) return problem(row, 'notPlayed');
      if (this.#nilNil === 'unsure') this.#warnOnce(problem({}, 'nilNil', row.row));
    }
    if (![result, winner, score1, score2].every(isBlank) || this.#isMarkedDrawn(row)) return undefined;
    // Where a sheet only names winners, people leave the cell empty for a draw as well.
    const { positions } = this.table;
    if (positions.loser !== undefined && !isBlank(row.player2)) return undefined;
    const onlyWinners =
      positions.result === undefined && positions.score1 === undefined && positions.loser === undefined;
    const mayBePlayed = !isBlank(sets) || (onlyWinners && this.game.draws && !isAhead && row.date !== '');
    return mayBePlayed && row.player1 && row.player2 ? undefined : problem(row, 'notPlayed');
  }

  /** Every outcome that the row gives must be readable, and all must agree. */
  read(row: TableRow): Result | Problem[] {
    const { result, winner, score1, score2, sets, status } = row;
    const hasLoser = this.table.positions.loser !== undefined;
    const given: (Result | Problem)[] = [];
    if (this.#isMarkedDrawn(row)) given.push(0);
    // Under Winner and Loser, a draw's players have to stand somewhere too.
    else if (hasLoser) given.push([result, sets].some((cell) => this.#saysDraw(cell)) ? 0 : 1);
    if (!hasLoser && !isBlank(winner))
      given.push(
        this.#winnerIn(winner, row, 'winner') ?? problem(this.#place(row, 'winner'), 'notAWinner', winner),
      );
    if (!isBlank(score1) || !isBlank(score2)) given.push(...this.#scores(row));
    if (!isBlank(result)) {
      const said = this.#result(row);
      // A retirement leaves a score that decides nothing, and a loser's column leaves nothing to decide.
      const isIdle =
        typeof said === 'object' &&
        given.length > 0 &&
        (hasLoser || said.kind === 'unfinished' || isManner(result));
      if (!isIdle) given.push(said);
    }
    if (sets && !this.#isChosen) given.push(...this.#secondOpinion(row));

    const hint = status && hintOfNoGame(status);
    if (hint) this.#warnOnce(problem({}, 'doubtfulNote', row.row, status), hint);
    const problems = given.filter((outcome) => typeof outcome === 'object');
    if (problems.length > 0) return problems;
    if (given.length === 0) return [problem(row, 'noWinner')];
    if (new Set(given).size > 1) return [problem(row, 'disagreement')];
    return given[0] === 0 && !this.game.draws
      ? [problem(row, 'noDraws', this.game.name)]
      : (given[0] as Result);
  }

  #saysDraw(cell: string): boolean {
    return isDraw(cell) || this.#pairIn(cell)?.join() === '0.5,0.5';
  }

  /** What a column of scores holds against the outcome. Beside a winner it is written from either side. */
  #secondOpinion({ result, winner, sets }: TableRow): Result[] {
    const pair = this.#pairIn(sets);
    if (this.table.positions.loser !== undefined) return pair && pair[0] === pair[1] ? [0] : [];
    const line = !winner && !pair && this.#pairIn(result) && this.#scoreLineIn(sets);
    return line === 1 || line === 2 ? [line] : [];
  }

  #isMarkedDrawn({ drawn }: TableRow): boolean {
    return this.#marksDraws && isYes(drawn);
  }

  #result(row: TableRow): Result | Problem {
    const { result } = row;
    if (this.#scoreIn(result) === 0) return this.#zero;
    const line = this.#sideNamed(result, row) ?? this.#scoreLineIn(result);
    const isCutShort = /\bret(d|ired|irement)?\b/i.test(row.status) && /\d[\s,;)]+\d/.test(result);
    if (line === 'unfinished' || isCutShort) return problem(this.#place(row, 'result'), 'unfinished', result);
    // In a player's own list of games, 1-0 may be their win or White's.
    if (
      /^b(lack)?$/i.test(row.colour) &&
      !this.#words.get('white') &&
      /^(1,0|0,1)$/.test(String(this.#pairIn(result)))
    )
      return problem(this.#place(row, 'result'), 'whoseScore', result);
    if (line === 'shootOut') this.#warnOnce(problem({}, 'shootOut', row.row));
    return (
      (line === 'shootOut' ? 0 : line) ??
      this.#winnerIn(result, row, 'result') ??
      readWinOrLoss(result) ??
      problem(
        this.#place(row, 'result'),
        SPREADSHEET_DATE.test(result) ? 'resultAsDate' : 'notAResult',
        result,
      )
    );
  }

  /** A player's name, a word for a side or for a draw, or a side's number. */
  #winnerIn(cell: string, row: TableRow, column: 'result' | 'winner'): Result | Problem | undefined {
    const named = this.#sideNamed(cell, row) ?? this.#sideNamed(cell.replace(/ (wins|won)$/i, ''), row);
    if (named) return named;
    const side = readSide(cell, this.#words);
    if (side === null) return problem(this.#place(row, column), 'whichSide', cell);
    const number = this.#scoreIn(cell);
    if (side === undefined && (number === 0 || number === 1 || number === 2)) return number;
    return side ?? (number === 0.5 || this.#saysDraw(cell) ? 0 : undefined);
  }

  #sideNamed(cell: string, { player1, player2 }: TableRow): 1 | 2 | undefined {
    if (cell === '') return undefined;
    for (const formOf of this.#namings) {
      if (formOf(cell) === formOf(player1)) return 1;
      if (formOf(cell) === formOf(player2)) return 2;
    }
    return undefined;
  }

  #scores(row: TableRow): (Result | Problem)[] {
    const scores = (['score1', 'score2'] as const).map(
      (column) =>
        this.#scoreIn(row[column]) ??
        (row[column]
          ? problem(this.#place(row, column), 'notAScore', row[column])
          : problem(this.#place(row, column), 'emptyCell')),
    );
    const problems = scores.filter((score) => typeof score === 'object');
    return problems.length > 0 ? problems : [compareScores(...(scores as Pair<number>))];
  }

  #pairOf({ result, score1, score2 }: TableRow): number[] | undefined {
    const [first, second] = [this.#scoreIn(score1), this.#scoreIn(score2)];
    return first !== undefined && second !== undefined ? [first, second] : this.#pairIn(result);
  }

  #place({ row }: TableRow, column: 'result' | 'winner' | 'score1' | 'score2') {
    return { row, column: this.table.headerOf(column) };
  }

  #warnOnce(warning: Problem, key = warning.kind!): void {
    if (!this.warnings.has(key)) this.warnings.set(key, warning);
  }
}
