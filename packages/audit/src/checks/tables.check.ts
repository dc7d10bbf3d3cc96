import { kindOf } from '@duelog/contracts';
import { type Check, hasReacted } from '../check.js';
import { type Filed, grouped, ofType, placesOf, sortedEvents } from '../sorted-events.js';

export const tablesCheck: Check = {
  name: 'tables',
  invariant:
    'Each hosted match has one table, which took one move from a side in a turn, and ended as the match did',
  unit: 'tables',
  async run(evidence, findings) {
    const matches = grouped<
      Filed<
        | 'MatchStarted'
        | 'MatchOpened'
        | 'MatchEnded'
        | 'TableOpened'
        | 'TurnBegan'
        | 'MoveMade'
        | 'TableEnded'
      >
    >(
      sortedEvents(evidence, 'matchmaking', ['MatchStarted'], 'matchId'),
      sortedEvents(evidence, 'battles', ['MatchEnded'], 'matchId'),
      sortedEvents(evidence, 'moves', ['TableOpened', 'TurnBegan', 'MoveMade', 'TableEnded'], 'matchId'),
    );
    for await (const [id, events] of matches) {
      const [[started], [ended]] = [ofType(events, 'MatchStarted'), ofType(events, 'MatchEnded')];
      const [openings, endings] = [ofType(events, 'TableOpened'), ofType(events, 'TableEnded')];
      if (openings.length === 0 && !(started && kindOf(started.data).hasTable)) continue;
      const violation = (fault: string) =>
        findings.violation(`The table of match ${id} ${fault} (${placesOf(...openings, ...endings)}).`);
      const [ending] = endings;
      findings.checked++;

      if (!started) violation('has no match');
      if (openings.length > 1) violation(`was opened ${openings.length} times`);
      if (endings.length > 1) violation(`ended ${endings.length} times`);
      if (started && openings.length === 0 && !ended) {
        if (hasReacted(evidence.cut, 'battles', started)) violation('was never opened');
        else findings.pending++;
      }
      const stray = strayTurn(ofType(events, 'TurnBegan'), ofType(events, 'MoveMade'));
      if (stray !== undefined) violation(`has the wrong moves in turn ${stray}`);
      if (ending && ofType(events, 'MoveMade').some(({ position }) => position > ending.position))
        violation('took a move after its end');
      if (ending && !ended) {
        if (hasReacted(evidence.cut, 'battles', ending)) violation('ended, but its match never will');
        else findings.pending++;
      }
      // A game that fails while drawing the rewards aborts a match that its table had decided.
      const differs =
        ended &&
        ended.data.result !== (ending?.data.result ?? null) &&
        ended.data.abortReason !== 'game_failed';
      if (differs) violation('has another result than its match');
    }
  },
};

/** The first turn whose moves are not from the sides that were to move, each once. The last may still lack some. */
function strayTurn(turns: Filed<'TurnBegan'>[], moves: Filed<'MoveMade'>[]): number | undefined {
  const movers = new Map<number, number[]>();
  for (const { data } of moves) movers.set(data.turn, [...(movers.get(data.turn) ?? []), data.side]);
  const index = turns.findIndex(({ data: { turn, toMove } }, place) => {
    const made = movers.get(turn) ?? [];
    const expected = place < turns.length - 1 ? toMove : toMove.filter((side) => made.includes(side));
    return turn !== place || made.toSorted().join() !== expected.join();
  });
  return index === -1 ? [...movers.keys()].find((turn) => turn >= turns.length) : index;
}
