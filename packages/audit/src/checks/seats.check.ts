import { type Check, type Evidence, type Findings, hasReacted } from '../check.js';
import { type Filed, grouped, ofType, placesOf, sortedEvents } from '../sorted-events.js';

export const seatsCheck: Check = {
  name: 'seats',
  invariant: 'No player is in two matches at once, and each is freed when theirs ends',
  unit: 'seats',
  async run(evidence, findings) {
    await checkOverlaps(evidence, findings);
    await checkReleases(evidence, findings);
  },
};

async function checkOverlaps(evidence: Evidence, findings: Findings): Promise<void> {
  let seated: Filed<'MatchStarted'> | undefined;
  const events = sortedEvents(
    evidence,
    'matchmaking',
    ['MatchStarted', 'SeatsReleased'],
    'sides.playerId',
    'playerIds',
  );
  for await (const event of events) {
    if (seated?.id !== event.id) seated = undefined;
    if (event.type === 'MatchStarted') {
      if (seated)
        findings.violation(`Player ${event.id} was in two matches at once (${placesOf(seated, event)}).`);
      seated = event;
      findings.checked++;
    } else if (seated?.data.matchId === event.data.matchId) {
      seated = undefined;
    } else {
      findings.violation(
        `Player ${event.id} was freed from a match that they were not in (${placesOf(event)}).`,
      );
    }
  }
}

async function checkReleases(evidence: Evidence, findings: Findings): Promise<void> {
  const matches = grouped<Filed<'SeatsReleased' | 'MatchEnded'>>(
    sortedEvents(evidence, 'matchmaking', ['SeatsReleased'], 'matchId'),
    sortedEvents(evidence, 'battles', ['MatchEnded'], 'matchId'),
  );
  for await (const [id, events] of matches) {
    const [ended] = ofType(events, 'MatchEnded');
    const freed = ofType(events, 'SeatsReleased').flatMap(({ data }) => data.playerIds);
    if (!ended) findings.violation(`Match ${id} freed its seats without ending (${placesOf(...events)}).`);
    if (!ended || ended.data.recorded) continue;
    for (const { playerId } of ended.data.sides) {
      if (playerId === null || freed.includes(playerId)) continue;
      if (hasReacted(evidence.cut, 'matchmaking', ended))
        findings.violation(
          `Player ${playerId} is still seated in match ${id}, which ended (${placesOf(ended)}).`,
        );
      else findings.pending++;
    }
  }
}
