import { createRandom } from '@duelog/game-kit';
import { expect, test } from '@jest/globals';
import { BUILT_IN_CATALOGUE } from '../stefamon/built-in-catalogue.js';
import { ATTRIBUTES, MAX_ATTRIBUTE } from '../stefamon/creature.js';
import { CHOICES } from './state.js';
import { createStefamonLive } from './stefamon-live.js';
import { MAX_LIVE_TURNS } from './turn.js';

const { turns, bot: drawLineup } = createStefamonLive(BUILT_IN_CATALOGUE);
const { bot } = turns;

const anyMove = (view, side, random) => random.pick(turns.legalMoves(view, side));
/** A side with nobody to switch to attacks. */
const always = (choice) => (view, side, random) => {
  const legal = turns.legalMoves(view, side);
  const wanted = legal.filter(({ type }) => type === choice || type === 'order');
  return wanted.length > 0 ? random.pick(wanted) : legal[0];
};
const anyOf = (choices) => (view, side, random) => always(random.pick(choices))(view, side, random);

function play(loadouts, players, random) {
  let state = turns.setup(loadouts.map((loadout) => ({ loadout, bot: false })));
  while (turns.result(state) === null && state.turn <= MAX_LIVE_TURNS) {
    const [one, two] = players.map((choose, index) =>
      choose(turns.view(state, index + 1), index + 1, random),
    );
    state = turns.play(state, { 1: one, 2: two }, random);
  }
  return state;
}

/** The share of matches that `player` wins, from each side in turn, with its rival's team after `change`. */
function winRate(matches, player, rival, change = (creature) => creature) {
  let wins = 0;
  for (let seed = 0; seed < matches; seed++) {
    const random = createRandom(seed.toString(16));
    const lineup = drawLineup(random);
    const side = 1 + (seed % 2);
    const seated = (pair) => (side === 1 ? pair : pair.reverse());
    const end = play(seated([{ team: lineup.team.map(change) }, lineup]), seated([player, rival]), random);
    if (turns.result(end) === side) wins++;
  }
  return wins / matches;
}

test.each([
  ['legal moves', anyMove],
  ['four choices', anyOf(CHOICES)],
])('the bot beats random play among the %s at least three times in four', (_, rival) => {
  expect(winRate(100, bot, rival)).toBeGreaterThanOrEqual(0.75);
});

test.each(CHOICES)('always choosing %s beats the bot at most two times in five', (choice) => {
  expect(winRate(30, always(choice), bot)).toBeLessThanOrEqual(0.4);
});

test.each(ATTRIBUTES)('30 more %s wins more matches', (attribute) => {
  const player = anyOf(['attack', 'attack', 'special', 'special', 'guard']);
  const raise = (creature) => ({ ...creature, [attribute]: creature[attribute] + 30 });
  expect(winRate(400, player, player, raise)).toBeGreaterThanOrEqual(0.55);
});

test('any teams and any play give one winner within the bound', () => {
  const players = [bot, anyMove, ...CHOICES.map(always)];
  for (let seed = 0; seed < 100; seed++) {
    const random = createRandom(seed.toString(16));
    const extreme = (name) => [name, random.pick([name === 'life' ? 1 : 0, 7, MAX_ATTRIBUTE])];
    const creature = () => Object.fromEntries(ATTRIBUTES.map(extreme));
    const lineup = () => ({ team: Array.from({ length: random.pick([1, 2, 6, 6]) }, creature) });
    const end = play([lineup(), lineup()], [random.pick(players), random.pick(players)], random);
    expect(end.turn).toBeLessThanOrEqual(MAX_LIVE_TURNS);
    expect(end.sides.filter(({ team }) => team.some(({ lifeLeft }) => lifeLeft > 0))).toHaveLength(1);
  }
});
