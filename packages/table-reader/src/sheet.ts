export interface Line {
  /** Counted from 1, titles and blank rows included. */
  row: number;
  /** Trimmed text in NFC. */
  cells: string[];
}

export interface Sheet {
  /** The first line that has all the columns wanted, or else the one that comes nearest. */
  header: Line;
  /** Visits every line that is not blank, from the top. None is kept, so a wide file costs no more than its text. */
  forEach(visit: (line: Line) => void): void;
}

/** How many of the columns wanted some cells name, or Infinity if that is enough. */
export type Fit = (cells: string[]) => number;

export const isFilled = ({ cells }: Line) => cells.some(Boolean);

export function bestHeader<Candidate extends Line>(lines: Candidate[], fit: Fit): Candidate | undefined {
  const rated = lines
    .filter(isFilled)
    .map((line) => ({ line, fit: fit(line.cells), width: line.cells.filter(Boolean).length }));
  return (
    rated.find(({ fit }) => fit === Infinity) ?? rated.sort((a, b) => b.fit - a.fit || b.width - a.width)[0]
  )?.line;
}

/** Undoes what pasting and exporting add unseen: odd spaces, zero-width marks, and `="007"` for text. */
export function tidy(cell: string): string {
  if (!/[^ -<>-~]/.test(cell)) return cell.trim();
  return cell
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/[\u00a0\u202f]/g, ' ')
    .trim()
    .replace(/^="(.*)"$/, '$1')
    .normalize();
}
