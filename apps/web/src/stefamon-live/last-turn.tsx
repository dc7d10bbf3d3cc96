import type { Match } from '@duelog/client';
import type { LiveEvent, LiveState } from '@duelog/games/stefamon-live/state';
import { nameOf } from '../language/words.text.js';
import { rivalOf, seatAt, type Side } from '../matches/sides.js';
import { teamAt } from './scene.js';
import { text } from './stefamon-live.text.js';

function describeEvent(event: LiveEvent, match: Match, view: LiveState): string {
  const creatureAt = (side: Side, slot: number) => teamAt(view, side).team[slot]?.name ?? '';
  const actor = text.owned(creatureAt(event.side, event.slot), nameOf(seatAt(match, event.side).player));
  if (event.type === 'fatigue') return text.fatigue(actor, event.damage);
  if (!('target' in event)) return text.events[event.type](actor);
  const blow = text.blows[event.type](actor, creatureAt(rivalOf(event.side), event.target), event.damage);
  return event.weakened ? `${blow} ${text.weakened}` : blow;
}

/** A screen reader could not keep up with a replay that plays. */
export function LastTurn({ match, view, isPlaying }: { match: Match; view: LiveState; isPlaying: boolean }) {
  return (
    <div className="last-turn log" aria-live={isPlaying ? 'off' : 'polite'} aria-atomic>
      <h2>{view.turn === 0 ? text.ordering : text.turn(view.turn)}</h2>
      <ol>
        {view.events.map((event, index) => (
          <li key={index} data-side={event.side}>
            {describeEvent(event, match, view)}
          </li>
        ))}
      </ol>
    </div>
  );
}
