import { createRandom } from '@duelog/game-kit';
import { expect, test } from '@jest/globals';
import { Stretches } from './stretches.js';

const [TOP, BOTTOM] = ['0', '9'];

test.each(['1', '2', '3'])(
  'a walk gives what the whole list would, or says that it cannot (seed %s)',
  (seed) => {
    const random = createRandom(seed);
    const placed = (playerId) => ({ place: `${random.int(100, 140)}/${playerId}`, standing: { playerId } });
    const list = new Map(Array.from({ length: 60 }, (_, number) => [`p${number}`, placed(`p${number}`)]));
    const beyond = (from, end) => {
      const rows = [...list.values()].sort((a, b) => (a.place < b.place ? -1 : 1));
      return from < end
        ? rows.filter(({ place }) => place >= from)
        : rows.filter(({ place }) => place <= from).reverse();
    };

    const answers = { known: 0, unknown: 0 };
    let stretches;
    for (let step = 0; step < 2_000; step++) {
      if (step % 40 === 0) stretches = new Stretches();
      const playerId = `p${random.int(0, 59)}`;
      if (random.int(0, 4) === 0) list.delete(playerId);
      else list.set(playerId, placed(playerId));
      stretches.move(playerId, list.get(playerId));

      const from = random.pick([
        TOP,
        placed('nobody').place,
        ...[...list.values()].map(({ place }) => place),
      ]);
      const [end, limit] = [from === TOP ? BOTTOM : random.pick([TOP, BOTTOM]), random.int(0, 8)];
      const rows = beyond(from, end).slice(0, limit + 1);
      const found = stretches.walk(from, end, limit, () => true);
      answers[found ? 'known' : 'unknown']++;
      if (!found) stretches.learn(from, rows[limit]?.place ?? end, rows);
      expect(found ?? stretches.walk(from, end, limit, () => true)).toEqual(
        rows.filter(({ place }) => place !== from).slice(0, limit),
      );
    }
    expect(Math.min(answers.known, answers.unknown)).toBeGreaterThan(400);
  },
);
