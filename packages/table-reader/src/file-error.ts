const MAX_PROBLEMS_SHOWN = 20;

export interface Place {
  row?: number;
  /** The column's header, as the file spells it. */
  column?: string;
}

export interface Problem extends Place {
  message: string;
  /** The sentence that made the message, and what it was given, so that a page can say it in another language. */
  kind?: string;
  args?: unknown[];
}

/** Gives the way to make problems out of a table of sentences. */
export function problemsIn<Sentences extends Record<string, (...args: never[]) => string>>(
  sentences: Sentences,
) {
  return <Kind extends keyof Sentences & string>(
    place: Place,
    kind: Kind,
    ...args: Parameters<Sentences[Kind]>
  ): Problem => ({ row: place.row, column: place.column, kind, args, message: sentences[kind]!(...args) });
}

export function describeProblem(file: string, { row, column, message }: Problem): string {
  const place = [file, row && `row ${row}`, column && `column "${column}"`].filter(Boolean);
  return `${place.join(', ')}: ${message}`;
}

/** A file that cannot be used as it is. Its message is written for whoever has to mend the file. */
export class FileError extends Error {
  override readonly name = 'FileError';
  readonly problems: readonly Problem[];

  constructor(file: string, cause: string | readonly Problem[]) {
    const problems = typeof cause === 'string' ? [{ message: cause }] : cause;
    const lines = problems.slice(0, MAX_PROBLEMS_SHOWN).map((problem) => describeProblem(file, problem));
    if (problems.length > lines.length) lines.push(`${file}: and ${problems.length - lines.length} more.`);
    super(lines.join('\n'));
    this.problems = problems;
  }
}
