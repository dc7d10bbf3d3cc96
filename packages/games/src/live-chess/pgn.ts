import type { Clock, Scoresheet } from '@duelog/game-kit';
import { DEFAULT_POSITION } from 'chess.js';
import { readMove } from './read-move.js';

const MAX_LINE_LENGTH = 79;
const RESULTS = ['1/2-1/2', '1-0', '0-1'];

/** A match in PGN's export format. */
export function writePgn(sheet: Scoresheet<string>): string {
  const result = sheet.result === null ? '*' : RESULTS[sheet.result]!;
  const date = sheet.startedAt.slice(0, 10).replaceAll('-', '.');
  const tags = {
    Event: 'Duelog match',
    Site: '?',
    Date: date,
    Round: '-',
    White: sheet.names[0],
    Black: sheet.names[1],
    Result: result,
    GameId: sheet.matchId,
    Termination: sheet.result === null ? 'abandoned' : sheet.endReason === 'time' ? 'time forfeit' : 'normal',
    TimeControl: timeControl(sheet.clock),
    UTCDate: date,
    UTCTime: sheet.startedAt.slice(11, 19),
  };
  const header = Object.entries(tags).map(([name, value]) => `[${name} "${escape(value)}"]`);
  return [...header, '', ...wrap([...moveText(sheet), result]), '', ''].join('\n');
}

function moveText({ moves }: Scoresheet<string>): string[] {
  let fen = DEFAULT_POSITION;
  return moves.flatMap(({ move, clockMs }, ply) => {
    const made = readMove(fen, move);
    if (typeof made === 'string') throw new Error(made);
    fen = made.move.after;
    const number = Math.floor(ply / 2) + 1;
    // Black's move repeats the number after a comment.
    const prefix = ply % 2 === 0 ? `${number}. ` : clockMs === null ? '' : `${number}... `;
    return [prefix + made.move.san, ...(clockMs === null ? [] : [`{[%clk ${clockFace(clockMs)}]}`])];
  });
}

function timeControl(clock: Clock | null): string {
  if (!clock) return '-';
  return 'seconds' in clock ? `${clock.seconds}+${clock.increment ?? 0}` : `1/${clock.perMoveSeconds}`;
}

function clockFace(ms: number): string {
  const seconds = Math.floor(ms / 1_000);
  const twoDigits = (count: number) => String(Math.floor(count) % 60).padStart(2, '0');
  return `${Math.floor(seconds / 3_600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}

function escape(value: string): string {
  return value.replace(/["\\]/g, '\\$&').replace(/\p{Cc}/gu, ' ');
}

function wrap(words: string[]): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const line = lines.at(-1);
    if (line === undefined || line.length + word.length >= MAX_LINE_LENGTH) lines.push(word);
    else lines[lines.length - 1] = `${line} ${word}`;
  }
  return lines;
}
