import type { MatchTerms } from '@duelog/contracts';
import { type Check, hasReacted } from '../check.js';
import { type Filed, grouped, ofType, placesOf, sortedEvents } from '../sorted-events.js';

export const matchesCheck: Check = {
  name: 'matches',
  invariant: 'Each match started once, and ended once or still waits for its result',
  unit: 'matches',
  async run(evidence, findings) {
    const matches = grouped<Filed<'MatchStarted' | 'MatchOpened' | 'MatchEnded'>>(
      sortedEvents(evidence, 'matchmaking', ['MatchStarted'], 'matchId'),
      sortedEvents(evidence, 'battles', ['MatchOpened', 'MatchEnded'], 'matchId'),
    );
    for await (const [id, events] of matches) {
      const violation = (fault: string) =>
        findings.violation(`Match ${id} ${fault} (${placesOf(...events)}).`);
      const [starts, openings, endings] = [
        ofType(events, 'MatchStarted'),
        ofType(events, 'MatchOpened'),
        ofType(events, 'MatchEnded'),
      ];
      const [started] = starts;
      findings.checked++;

      if (starts.length > 1) violation(`started ${starts.length} times`);
      if (openings.length > 1) violation(`was opened ${openings.length} times`);
      if (endings.length > 1) violation(`ended ${endings.length} times`);
      if (new Set(events.map(({ data }) => whoPlaysWhat(data))).size > 1)
        violation('changed its game or players');
      if (!started && !endings[0]?.data.recorded) violation('never started');
      if (started && openings.length + endings.length === 0) {
        if (hasReacted(evidence.cut, 'battles', started)) violation('started, and will never end');
        else findings.pending++;
      }
      // A running battles service ends it within a second, and a stopped one at its next start.
      const isOverdue = openings.some(({ data }) => Date.parse(data.expiresAt ?? '') < Date.now());
      if (isOverdue && endings.length === 0) findings.pending++;
    }
  },
};

function whoPlaysWhat({ game, sides }: MatchTerms): string {
  return [game, ...sides.map(({ playerId }) => playerId)].join();
}
