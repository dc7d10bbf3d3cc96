import { defineAction, defineGame, refuseAction, z } from 'duelog/game-kit';

const TRACK_CM = 30;
const MAX_PEP = 5;
const MEAL_CENTS = 2000;
const PRIZE_CENTS = 1500;

const adopt = defineAction({
  input: z.object({ shell: z.enum(['amber', 'striped', 'spotted']) }),
  run: (snail, { shell }) =>
    snail
      ? refuseAction('snail_exists', 'You already have a snail.')
      : { profile: { shell, pep: 0, ribbons: 0 } },
});

const feed = defineAction({
  input: z.object({}),
  run(snail) {
    if (!snail) return refuseAction('not_found', 'Adopt a snail first.');
    if (snail.pep === MAX_PEP) return refuseAction('snail_full', 'Your snail cannot eat another leaf.');
    return { profile: { ...snail, pep: snail.pep + 1 }, costCents: MEAL_CENTS };
  },
});

// Both snails move in every lap before anyone looks at the line, so neither side has an edge.
function race(fighters, random) {
  const log = [];
  const reached = [0, 0];
  while (Math.max(...reached) < TRACK_CM) {
    for (const [index, { loadout }] of fighters.entries()) {
      const side = index + 1;
      if (random.chance(1, 4 + loadout.pep)) {
        log.push({ type: 'nap', side });
      } else {
        reached[index] += random.int(2, 6);
        log.push({ type: 'slide', side, cm: reached[index] });
      }
    }
  }
  if (reached[0] === reached[1]) return { result: 0, log };
  const result = reached[0] > reached[1] ? 1 : 2;
  return { result, log: [...log, { type: 'victory', side: result }] };
}

export default defineGame({
  id: 'snail-race',
  name: 'Snail Race',
  draws: true,
  profile: {
    actions: { adopt, feed },
    loadout: ({ shell, pep }) => ({ shell, pep }),
    applyReward: (snail) => ({ ...snail, ribbons: snail.ribbons + 1 }),
  },
  bot: (random) => ({ shell: 'striped', pep: random.int(0, MAX_PEP) }),
  resolve: race,
  rewards: (_fighters, result) => (result === 0 ? [] : [{ side: result, cents: PRIZE_CENTS }]),
  describe({ type, side, cm }, { names, loadouts }) {
    const snail = `${names[side - 1]}'s ${loadouts[side - 1].shell} snail`;
    if (type === 'nap') return `${snail} stops for a nap.`;
    if (type === 'slide') return `${snail} slides on to ${cm} cm.`;
    return `${snail} takes the ribbon!`;
  },
});
