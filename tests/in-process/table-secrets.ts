import { expect } from '@jest/globals';
import fc from 'fast-check';
import { bodyOf, connect, times, uniqueName } from '../support/api.js';
import { rawHttp } from '../support/raw-http.js';
import { keeper, openSocket, seat } from '../support/tables.js';

/** A property: whatever two players do at a table of the vault game, each viewer finds only their own secrets. */
export function secretsAreKept(stack) {
  const api = connect(stack);
  const http = rawHttp(stack.url);
  const action = fc.record({
    side: fc.constantFrom(1, 2),
    what: fc.constantFrom('move', 'move', 'move', 'illegal', 'malformed', 'offer', 'decline'),
  });
  return fc.asyncProperty(fc.array(action, { minLength: 8, maxLength: 14 }), async (actions) => {
    const players = await times(2, () => keeper(api));
    const streams = await Promise.all(
      players.map(({ accessToken }) => http.listen('/me/events', { as: accessToken })),
    );
    const sockets = await Promise.all(players.map(({ accessToken }) => openSocket(stack.url, accessToken)));
    const feed = await http.listen('/events', { as: stack.refereeKey });
    const table = await seat(api, 'vault', players, 'timed');
    const watching = await http.listen(`${table.path}/events`);
    const seenBy = [[table.sides], [], []];
    const secretsOf = [[], ...players.map(({ secret }) => [secret])];

    let last = await table.read();
    for (const { side, what } of actions) {
      // The match must not end, since that lifts the secrecy.
      if (last.turn === 5 || (what === 'offer' && last.drawOffer)) continue;
      const word = uniqueName('word');
      secretsOf[side].push(word);
      const bid = { move: 1, illegal: 7, malformed: 99 }[what];
      seenBy[side].push((await (bid ? table.move(side, last.turn, { bid, word }) : table[what](side))).body);
      last = await table.read();
    }

    const paths = [
      table.path,
      `/matches?player=${players[0].id}`,
      `${table.path}/table`,
      `${table.path}/moves`,
      `${table.path}/verification`,
    ];
    for (let turn = 0; turn <= last.turn; turn++) paths.push(`${table.path}/table?turn=${turn}`);
    const gather = async (caller, more = []) =>
      Promise.all([...paths, ...more].map(async (path) => (await caller.get(path)).body));
    seenBy[0].push(
      await gather(
        api.anyone,
        players.map(({ id }) => `/players/${id}/games`),
      ),
      await gather(api.referee),
    );
    seenBy[0].push(await gather(api.admin, [`/admin/events?match=${table.id}&limit=100`]));
    for (const side of [1, 2]) {
      await sockets[side - 1].heard(({ data }) => data.version === last.version);
      seenBy[side].push(
        await gather(players[side - 1], ['/me/export']),
        streams[side - 1].text(),
        sockets[side - 1].messages,
      );
    }
    seenBy[0].push(watching.text(), feed.text());
    for (const stream of [...streams, feed, watching]) stream.close();
    for (const { socket } of sockets) socket.close();

    const { seed } = await bodyOf(table.resign(1));
    const texts = seenBy.map((seen) => JSON.stringify(seen));
    for (const [viewer, text] of texts.entries()) {
      const hidden = [
        seed,
        'deck-',
        ...secretsOf.flatMap((secrets, side) => (side === viewer ? [] : secrets)),
      ];
      expect(hidden.filter((secret) => text.includes(secret))).toEqual([]);
    }
    // The search would find a secret, since it finds each side's own.
    expect([1, 2].map((side) => texts[side].includes(players[side - 1].secret))).toEqual([true, true]);
    expect(texts[0]).toContain('TurnBegan');
  });
}
