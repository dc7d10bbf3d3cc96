import { createRandom } from '@duelog/game-kit';
import * as events from './events.js';

export const PLAYERS = ['ann', 'bob', 'cy', 'di', 'eve', 'flo', 'gus'];
export const GAMES = ['chess', 'go'];

/** Draws events for both logs. Results are dated anywhere in 36 days, so time often runs backwards or stands still. */
export function drawing(seed) {
  const random = createRandom(seed);
  const below = (count) => random.int(0, count - 1);
  const { pick } = random;
  const several = (count, draw) => Array.from({ length: count }, draw);
  const someDay = () => events.day(2 * below(18));
  const ended = [];
  const merges = new Map();
  const whoIs = (id) => (merges.has(id) ? whoIs(merges.get(id)) : id);
  const someIds = () => several(1 + below(4), () => pick(ended).matchId);

  function pair() {
    const first = pick(PLAYERS);
    return [first, pick(PLAYERS.filter((other) => other !== first))];
  }

  function match() {
    const players = pair();
    const hasBot = below(8) === 0;
    if (hasBot) players[below(2)] = null;
    const unrankedReason = !hasBot && below(10) === 0 ? 'repeat_limit' : undefined;
    const terms = { game: pick([...GAMES, 'chess']), endedAt: someDay(), unrankedReason };
    const event = events.ended(...players, pick([0, 0, 1, 1, 1, 2, 2, 2, null]), terms);
    ended.push(event.data);
    return event;
  }

  /** Each gives the commits of one change. */
  const changes = {
    correction: () => [events.corrected(someIds(), pick([0, 1, 2, null, null]))],
    longVoid: () => {
      const voidId = `void-${ended.length}`;
      return [
        events.corrected(someIds(), null, { voidId, more: true }),
        match(),
        events.corrected(someIds(), null, { voidId }),
      ];
    },
    undoneVoid: () => {
      const matchIds = someIds();
      return [events.corrected(matchIds, null), match(), events.corrected(matchIds, 1)];
    },
    edit: () => {
      const { matchId, sides, endedAt } = pick(ended.filter(({ ranked }) => ranked));
      const players = pick([pair(), sides.map(({ playerId }) => playerId)]);
      return [events.edited(matchId, players, pick([endedAt, someDay()]), pick([null, null, null, 'guest']))];
    },
    merge: () => {
      const [from, into] = pair().map(whoIs);
      if (from === into || merges.size > 2) return changes.unmerge();
      merges.set(from, into);
      return [events.merged(from, into)];
    },
    unmerge: () => {
      if (merges.size === 0) return changes.merge();
      const [from, into] = pick([...merges]);
      merges.delete(from);
      return [events.unmerged(from, into)];
    },
    order: () => [events.ordered(pick(GAMES), pick(['played', 'played', 'recorded']))],
    season: () => {
      const from = 2 * below(14);
      return [
        events.season(pick(['spring', 'cup']), events.day(from), events.day(from + 2 * (1 + below(14)))),
      ];
    },
    seasonRemoval: () => [events.seasonRemoved(pick(['spring', 'cup']))],
  };

  return {
    below,
    matches: (commits) => several(commits, () => several(1 + below(3), match)),
    /** Every kind of change once, and some more, among new matches. */
    amendedMatches: (more) =>
      [
        ...Object.keys(changes),
        ...several(more, () => pick(['correction', 'edit', 'merge', 'order', 'season'])),
      ]
        .map((kind) => [below(100), kind])
        .sort(([one], [other]) => one - other)
        .flatMap(([, kind]) => [...changes[kind](), ...several(below(3), match)]),
    moderation: (commits) =>
      several(commits, () =>
        pick([events.banned, events.unbanned, events.unbanned, events.unbanned])(pick(PLAYERS)),
      ),
    deletion: () => events.deleted(pick(PLAYERS)),
  };
}
