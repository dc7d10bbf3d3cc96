import type { Match } from '@duelog/client';
import { serverNow } from '../api/server-clock.js';
import { formatMoment } from '../language/formats.js';
import { nameOf } from '../language/words.text.js';
import { Confirmation } from '../ui/confirmation.js';
import { text } from './matches.text.js';
import { describeResult } from './reporting.js';
import { rivalOf, seatAt, type Side } from './sides.js';

/** A disputed match's way out: conceding it, or taking the draw that the rival claimed. */
export function Settling({ match, side }: { match: Match; side: Side }) {
  const { id, settleBy } = match;
  if (!settleBy || Date.parse(settleBy) <= serverNow()) return null;
  const { player, report } = seatAt(match, rivalOf(side));
  const results: (0 | Side)[] = report === 0 ? [0, rivalOf(side)] : [rivalOf(side)];
  return (
    <>
      <p className="muted">{text.settleUntil(nameOf(player), formatMoment(settleBy))}</p>
      <div className="row">
        {results.map((result) => (
          <Confirmation
            key={result}
            command="settleDispute"
            label={result === 0 ? text.takeDraw : text.concede}
            warning={text.settleWarning(describeResult(match, result))}
            send={(api) => api.reportResult({ id, result })}
          />
        ))}
      </div>
    </>
  );
}
