import type { Match } from '@duelog/client';
import { bothChose } from '@duelog/contracts/match-kinds';
import { Clock } from '../ui/time.js';
import { text } from './matches.text.js';

/** The deadline that comes first, and what it will bring. */
export function Deadline({ match: { confirmBy, expiresAt, startedBy } }: { match: Match }) {
  if (!expiresAt) return null;
  const awaitsAnswer = confirmBy !== null && confirmBy <= expiresAt;

  return (
    <p className="muted small">
      {text.timeLeft} <Clock until={awaitsAnswer ? confirmBy : expiresAt} />
      <br />
      {awaitsAnswer ? (bothChose(startedBy) ? text.reportWillStand : text.reportWillFall) : text.willTimeOut}
    </p>
  );
}
