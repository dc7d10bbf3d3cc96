import type { Plan, Problem } from '@duelog/importer';
import type { ReactNode } from 'react';
import { formatNumber } from '../../language/formats.js';
import { Button } from '../../ui/button.js';
import { lineOf } from '../club/club.text.js';
import { Finding, Findings } from './findings.js';
import { text } from './upload.text.js';

const MAX_NAMES_SHOWN = 100;

interface PreviewProps {
  plan: Plan;
  file: string;
  isPgn: boolean;
  /** Says that a row is a new game, whatever it looks like. */
  takeAsNew: (row: number) => void;
}

const Part = ({
  title,
  hint,
  look = '',
  children,
}: {
  title: string;
  hint?: string;
  look?: string;
  children: ReactNode;
}) => (
  <section className={`stack ${look}`} aria-label={title}>
    <h3>{title}</h3>
    {hint && <p className="small">{hint}</p>}
    {children}
  </section>
);

export function Preview({ plan, file, isPgn, takeAsNew }: PreviewProps) {
  const { rows, missing, changes, strangers, lookalikes, skipped, problems, warnings } = plan;
  const existing = rows.length - missing.length - changes.length;
  const anotherGame = (row: number) => (
    <Button look="small" onClick={() => takeAsNew(row)}>
      {text.newGame}
    </Button>
  );
  const finding = (problem: Problem) => <Finding problem={problem} isPgn={isPgn} file={file} />;
  const unnamed = strangers.length - MAX_NAMES_SHOWN;

  return (
    <>
      {problems.length > 0 ? (
        <Part title={text.problems(problems.length)} hint={text.problemsHint} look="notice bad">
          <Findings items={problems}>
            {(problem) => (
              <>
                {finding(problem)} {problem.kind === 'deletedPlayer' && anotherGame(problem.row!)}
              </>
            )}
          </Findings>
        </Part>
      ) : (
        <p className="notice" role="status">
          {text.summary(missing.length, strangers.length)} {existing > 0 && text.existing(existing)}
        </p>
      )}
      {changes.length > 0 && (
        <Part title={text.changes} hint={text.changesHint}>
          <Findings items={changes}>
            {({ problem, played }) => (
              <>
                {finding(problem)} {anotherGame(played.row)}
              </>
            )}
          </Findings>
        </Part>
      )}
      {warnings.length + lookalikes.length > 0 && (
        <Part title={text.warnings}>
          <Findings items={[...warnings, ...lookalikes]}>
            {(item) =>
              'similar' in item ? (
                `${text.similar(item.name, item.similar)} ${text.mergeLater}`
              ) : (
                <>
                  <Finding problem={item} />{' '}
                  {item.kind === 'enteredByHand' && anotherGame(item.args![0] as number)}
                </>
              )
            }
          </Findings>
        </Part>
      )}
      {skipped.length > 0 && (
        <Part title={text.skipped(skipped.length)}>
          <Findings items={skipped}>{finding}</Findings>
        </Part>
      )}
      {strangers.length > 0 && (
        <Part title={text.newMembers}>
          <p>
            {strangers
              .slice(0, MAX_NAMES_SHOWN)
              .map(({ nickname }) => nickname)
              .join(' · ')}
            {unnamed > 0 && ` (+${formatNumber(unnamed)})`}
          </p>
        </Part>
      )}
      {missing.length > 0 && (
        <Part title={text.newMatches}>
          <Findings items={missing}>
            {({ playedAt, players, result }) => (
              <>
                <span className="muted">{playedAt.slice(0, 16).replace(/T(00:00)?/, ' ')}</span>{' '}
                {lineOf(players, result)}
              </>
            )}
          </Findings>
        </Part>
      )}
    </>
  );
}
