import type { LiveState } from '@duelog/games/stefamon-live/state';
import type { Side } from '../matches/sides.js';
import type { Corner, Pose } from '../replay/scenes.js';

/** The state's own helpers would bring the whole game kit into the bundle. */
export const teamAt = ({ sides }: LiveState, side: Side) => sides[side === 1 ? 0 : 1];

/** One side as the last turn left it. A whole turn has one picture, so a wound shows beside the pose. */
export function cornerAfterTurn(view: LiveState, side: Side, winner: number | null): Corner {
  const { team, active: slot } = teamAt(view, side);
  const lives = team.map(({ lifeLeft }) => lifeLeft);
  const did = (...types: string[]) =>
    view.events.some((event) => event.side === side && event.slot === slot && types.includes(event.type));
  const blow = view.events
    .filter((event) => 'target' in event)
    .find((event) => event.side !== side && event.target === slot);
  const wound = blow && { damage: blow.damage, critical: false, softened: did('guard') };
  const poses: [Pose, boolean][] = [
    ['victory', winner === side],
    ['faint', did('faint')],
    ['enter', did('enter')],
    ['defend', did('guard')],
    ['attack', did('attack', 'special', 'miss')],
    ['hit', wound !== undefined],
  ];
  return { slot, lives, wound, pose: poses.find(([, applies]) => applies)?.[0] ?? 'idle' };
}
