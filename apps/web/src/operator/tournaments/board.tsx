import type { Game, Pairing, Tournament } from '@duelog/client';
import { kindOf } from '@duelog/contracts/match-kinds';
import { formatMoment } from '../../language/formats.js';
import { nameOf, words } from '../../language/words.text.js';
import { resultText } from '../../tournaments/pairings.js';
import { text as shown } from '../../tournaments/tournaments.text.js';
import { CommandButton } from '../../ui/button.js';
import { Confirmation } from '../../ui/confirmation.js';
import { Choice } from '../../ui/form.js';
import { text } from './organising.text.js';

type Result = 0 | 1 | 2;
type Line = { leg?: number; result: Result | null };

/** A line of buttons for each game: a knock-out's so far, and its next. Any other board has one. */
function linesOf({ format, play }: Tournament, { games, status, result, forfeit }: Pairing): Line[] {
  if (format !== 'knockout') return [{ result: forfeit ? null : result }];
  const needsAnother = (status !== 'done' || forfeit) && games.at(-1)?.result !== null;
  // Online, a leg can be called off before it has a match, so only Duelog knows the next one's number.
  return needsAnother
    ? [...games, { leg: play === 'recorded' ? games.length + 1 : undefined, result: null }]
    : games;
}

interface BoardProps {
  tournament: Tournament;
  /** Undefined if it is no longer on offer. */
  game?: Game;
  round: number;
  pairing: Pairing;
}

export function Board({ tournament, game, round, pairing }: BoardProps) {
  const { board, players, decideBy } = pairing;
  const place = { id: tournament.id, round, board };
  const [first = '', second] = players.flatMap((player) => (player ? nameOf(player) : []));
  const title = second === undefined ? first : `${first} – ${second}`;
  const takesResults = second !== undefined && (!game || kindOf(game).takesReports);
  const lines = takesResults ? linesOf(tournament, pairing) : [];
  const outcomes: [Result, string, string][] = [
    [1, '1 : 0', text.won(first)],
    [0, '½ : ½', words.draw],
    [2, '0 : 1', text.won(second ?? '')],
  ];
  return (
    <div className="scored-board stack" role="group" aria-label={`${shown.board} ${board}`}>
      <div className="row">
        <span className="muted">{board}</span>
        <b className="grow">{title}</b>
        <span className="badge">{resultText(pairing)}</span>
      </div>
      {decideBy && <p className="notice bad small">{shown.decideBy(formatMoment(decideBy))}</p>}
      <div className="row bottom">
        <div className="stack grow">
          {lines.map(({ leg, result: given }, index) => (
            <div key={index} className="results" role="group" aria-label={text.game(index + 1)}>
              {outcomes
                .filter(([result]) => result !== 0 || game?.draws !== false)
                .map(([result, score, label]) => (
                  <CommandButton
                    key={result}
                    command="scoreBoard"
                    look={result === given ? 'small primary' : 'small'}
                    aria-label={`${score}, ${label}`}
                    aria-pressed={result === given}
                    run={(api) => api.enterBoardResult({ ...place, leg, result })}
                  >
                    {score}
                  </CommandButton>
                ))}
            </div>
          ))}
        </div>
        {second !== undefined && (
          <Confirmation
            command="forfeitBoard"
            look="small quiet"
            label={text.forfeit}
            warning={text.forfeitWarning(title)}
            send={(api, value) =>
              api.enterBoardResult({ ...place, result: Number(value('result')) as Result, forfeit: true })
            }
          >
            <Choice
              label={text.whoScores}
              name="result"
              options={[
                ['1', first],
                ['2', second],
                ['0', text.nobody],
              ]}
            />
          </Confirmation>
        )}
      </div>
    </div>
  );
}
