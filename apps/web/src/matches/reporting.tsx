import type { Match } from '@duelog/client';
import { kindOf } from '@duelog/contracts/match-kinds';
import { useViewer } from '../api/duelog.js';
import type { Commands } from '../api/intents.js';
import { useGames } from '../api/queries.js';
import { nameOf, words } from '../language/words.text.js';
import { CommandButton } from '../ui/button.js';
import { Confirmation } from '../ui/confirmation.js';
import { Deadline } from './deadline.js';
import { text } from './matches.text.js';
import { rivalOf, seatAt, type Side, sideOf, SIDES } from './sides.js';

export const describeResult = (match: Match, result: 0 | Side) =>
  result === 0 ? words.draw : text.wins(nameOf(seatAt(match, result).player));

/** A win or a draw. One that contradicts the rival's report ends the match, so it asks first. */
function Claim({ match, side, result }: { match: Match; side: Side; result: 0 | Side }) {
  const [label, look] = result === 0 ? [words.draw, 'large'] : [text.iWon, 'large gold'];
  const { player, report } = seatAt(match, rivalOf(side));
  const send = (api: Commands) => api.reportResult({ id: match.id, result });
  if (report === null || report === result) {
    return (
      <CommandButton command="report" look={look} disabled={seatAt(match, side).report !== null} run={send}>
        {label}
      </CommandButton>
    );
  }
  const warning = text.contradictWarning(nameOf(player), describeResult(match, report));
  return <Confirmation command="contradict" look={look} label={label} warning={warning} send={send} />;
}

function Choices({ match, side }: { match: Match; side: Side }) {
  const { id, startedBy } = match;
  const game = useGames().data?.find((offered) => offered.id === match.game);
  if (game && !kindOf(game).takesReports) return null;
  const isRefereed = startedBy === 'referee' || game?.results === 'referee';
  const hasReported = seatAt(match, side).report !== null;
  const mayDecline = startedBy === 'player' && side === 2 && !hasReported;
  return (
    <>
      {!hasReported && <p className="muted">{isRefereed ? text.refereeDecides : text.playOn}</p>}
      <div className="row">
        {!isRefereed && <Claim match={match} side={side} result={side} />}
        {!isRefereed && game?.draws && <Claim match={match} side={side} result={0} />}
        <Confirmation
          command="concede"
          look="large"
          label={text.iLost}
          warning={text.concedeWarning(nameOf(seatAt(match, rivalOf(side)).player))}
          send={(api) => api.reportResult({ id, result: rivalOf(side) })}
        />
      </div>
      {mayDecline && (
        <CommandButton command="declineMatch" look="quiet danger" run={(api) => api.abortMatch({ id })}>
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
      <Deadline match={match} />
    </div>
  );
}
