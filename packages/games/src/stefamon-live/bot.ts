import type { Random, Side } from '@duelog/game-kit';
import { baseDamageTo, BLOWS, damageOf } from './blows.js';
import {
  activeOf,
  benchOf,
  type Choice,
  CHOICES,
  type Corner,
  cornerOf,
  type LiveMove,
  type LiveState,
  type Member,
  rivalOf,
} from './state.js';

const { max, min } = Math;

/** What it expects of a rival that it has not seen yet, as if from earlier turns. */
const PRIOR: Record<Choice, number> = { attack: 1.5, special: 1, guard: 0.5, switch: 0.5 };
/** Added at random to each move's worth, in hundredths of a blow, so that a close choice cannot be foreseen. */
const WHIM = 25;

/** Answers the rival's habits, which are in the view for anyone to read. */
export function chooseMove(view: LiveState, side: Side, random: Random): LiveMove {
  const [own, rival] = [cornerOf(view, side), cornerOf(view, rivalOf(side))];
  if (own.active === null) {
    return { type: 'order', order: random.sample([...own.team.keys()], own.team.length) };
  }
  const stances = (['attack', 'special', 'guard'] as const).map((type) => ({ type }));
  const bestFor = (member: Member) => max(...stances.map(({ type }) => worthOf(type, member, rival)));
  const staying = bestFor(activeOf(own));
  const options = [
    ...stances.map((move) => ({ move, worth: worthOf(move.type, activeOf(own), rival) })),
    ...benchOf(own).map((slot) => ({
      move: { type: 'switch' as const, slot },
      worth: worthOf('switch', own.team[slot]!, rival) + bestFor(own.team[slot]!) - staying,
    })),
  ].map(({ move, worth }) => ({ move, worth: worth + random.int(0, WHIM) / 100 }));
  return options.reduce((best, each) => (each.worth > best.worth ? each : best)).move;
}

/** The blows that a choice deals less those that it takes, averaged over what the rival tends to do. */
function worthOf(choice: Choice, member: Member, rival: Corner): number {
  const foe = activeOf(rival);
  const canSwitch = rival.team.some((each) => each !== foe && each.lifeLeft > 0);
  let [sum, weights] = [0, 0];
  for (const answer of CHOICES) {
    if (answer === 'switch' && !canSwitch) continue;
    const [dealt, taken] = [harm(choice, answer, member, foe), harm(answer, choice, foe, member)];
    const strikesFirst = answer === 'guard' || (choice !== 'guard' && member.speed > foe.speed);
    const weight = PRIOR[answer] + rival.choices[answer];
    if (strikesFirst || !taken.fells) sum += weight * dealt.blows;
    if (!strikesFirst || !dealt.fells) sum -= weight * taken.blows;
    weights += weight;
  }
  return sum / weights;
}

/** Counts damage in the blows of an equal, so that it means the same in any catalogue. */
function harm(choice: Choice, answer: Choice, striker: Member, target: Member) {
  const blow = BLOWS[choice][answer];
  const damage = blow ? min(target.lifeLeft, damageOf(blow, striker, target)) : 0;
  const unit = baseDamageTo(target);
  const fells = damage === target.lifeLeft;
  return { blows: fells ? max(1, damage / unit) : damage / unit, fells };
}
