import { describeProblem, type Problem } from '@duelog/table-reader';
import { CommandError } from '../failure.js';
import { counted } from '../terminal/output.js';

const MAX_PROBLEMS_SHOWN = 1_000;
const MAX_QUOTED_CHARACTERS = 60;

export function badFile(file: string, problems: Problem[], advice = ''): CommandError {
  const lines = problems.slice(0, MAX_PROBLEMS_SHOWN).map((problem) => describeProblem(file, problem));
  const shown = lines.length < problems.length ? `, of which these are the first ${lines.length}` : '';
  const verdict = `Nothing was recorded: the file has ${counted(problems.length, 'problem')}${shown}. ${advice}`;
  return new CommandError([...lines, verdict.trim()].join('\n'));
}

export function quoted(cell: string): string {
  return JSON.stringify(
    cell.length > MAX_QUOTED_CHARACTERS ? `${cell.slice(0, MAX_QUOTED_CHARACTERS)}…` : cell,
  );
}
