import { type Check, hasReacted } from '../check.js';
import { type Filed, grouped, ofType, placesOf, sortedEvents } from '../sorted-events.js';

const FOLLOWERS = [
  ['MergeOrdered', 'PlayersMerged'],
  ['MergeWithdrawn', 'MergeUndone'],
] as const;

export const mergesCheck: Check = {
  name: 'merges',
  invariant: 'Battles followed each merge of players, and each undoing, once',
  unit: 'merges',
  async run(evidence, findings) {
    const merges = grouped<Filed<(typeof FOLLOWERS)[number][number]>>(
      sortedEvents(evidence, 'accounts', ['MergeOrdered', 'MergeWithdrawn'], 'mergeId'),
      sortedEvents(evidence, 'battles', ['PlayersMerged', 'MergeUndone'], 'mergeId'),
    );
    for await (const [id, events] of merges) {
      findings.checked++;
      for (const [decision, follower] of FOLLOWERS) {
        const [decided, followed] = [ofType(events, decision), ofType(events, follower)];
        if (decided.length === followed.length) continue;
        if (followed.length === 0 && !hasReacted(evidence.cut, 'battles', decided[0]!)) findings.pending++;
        else
          findings.violation(
            `Merge ${id} has ${decided.length} ${decision} and ${followed.length} ${follower} (${placesOf(...events)}).`,
          );
      }
    }
  },
};
