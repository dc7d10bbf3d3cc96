import type { Match } from '@duelog/client';
import { kindOf } from '@duelog/contracts/match-kinds';
import { duelog, useViewer } from '../api/duelog.js';
import { useGames } from '../api/queries.js';
import { nameOf, words } from '../language/words.text.js';
import { CommandButton } from '../ui/button.js';
import { Confirmation } from '../ui/confirmation.js';
import { Clock } from '../ui/time.js';
import { text } from './matches.text.js';
import { rivalOf, seatAt, type Side, sideOf, SIDES } from './sides.js';

export const describeResult = (match: Match, result: 0 | Side) =>
  result === 0 ? words.draw : text.wins(nameOf(seatAt(match, result).player));

function Choices({ match, side }: { match: Match; side: Side }) {
  const { id, startedBy, sides } = match;
  const game = useGames().data?.find((offered) => offered.id === match.game);
  if (game && !kindOf(game).takesReports) return null;
  const isRefereed = startedBy === 'referee' || game?.results === 'referee';
  const hasReported = seatAt(match, side).report !== null;
  const mayDecline = startedBy === 'player' && side === 2 && sides.every(({ report }) => report === null);
  const report = (result: 0 | Side) => () => duelog.reportResult({ id, result });
  return (
    <>
      {!hasReported && <p className="muted">{isRefereed ? text.refereeDecides : text.playOn}</p>}
      <div className="row">
        {!isRefereed && (
          <CommandButton look="large gold" disabled={hasReported} run={report(side)}>
            {text.iWon}
          </CommandButton>
        )}
        {!isRefereed && game?.draws && (
          <CommandButton look="large" disabled={hasReported} run={report(0)}>
            {words.draw}
          </CommandButton>
        )}
        <Confirmation
          look="large"
          label={text.iLost}
          warning={text.concedeWarning}
          send={report(rivalOf(side))}
        />
      </div>
      {mayDecline && (
        <CommandButton look="quiet danger" run={() => duelog.abortMatch({ id })}>
          {text.abort}
        </CommandButton>
      )}
    </>
  );
}

export function Reporting({ match }: { match: Match }) {
  const ownSide = sideOf(match, useViewer()?.id);
  return (
    <div className="outcome stack">
      <h2>{text.statuses.playing}</h2>
      {SIDES.map((side) => {
        const { player, report } = seatAt(match, side);
        return (
          report !== null && (
            <p key={side} className="notice">
              {text.reported(nameOf(player), describeResult(match, report))}
            </p>
          )
        );
      })}
      {ownSide && <Choices match={match} side={ownSide} />}
      {match.expiresAt && (
        <p className="muted small">
          {text.timeLeft} <Clock until={match.expiresAt} />
        </p>
      )}
    </div>
  );
}
