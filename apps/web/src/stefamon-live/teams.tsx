import type { Match } from '@duelog/client';
import { ATTRIBUTES } from '@duelog/games/stefamon/creature';
import type { LiveState, Member } from '@duelog/games/stefamon-live/state';
import { CreatureTile } from '../art/creature-art.js';
import { nameOf } from '../language/words.text.js';
import { seatAt, SIDES } from '../matches/sides.js';
import { text as teamText } from '../stefamon/stefamon.text.js';
import { Meter } from '../ui/figures.js';
import { Card } from '../ui/page.js';
import { teamAt } from './scene.js';
import { text } from './stefamon-live.text.js';

const describeAttributes = (member: Member) =>
  ATTRIBUTES.filter((attribute) => attribute !== 'life')
    .map((attribute) => `${teamText.attributes[attribute]}\u00a0${member[attribute]}`)
    .join(' · ');

/** Both teams in full, which are public. The viewer's own is in its secret order. */
export function Teams({ match, view }: { match: Match; view: LiveState }) {
  return (
    <Card title={text.teams}>
      {SIDES.map((side) => {
        const { team, order } = teamAt(view, side);
        return (
          <details key={side}>
            <summary className="figure">
              <bdi>{nameOf(seatAt(match, side).player)}</bdi>
            </summary>
            <ul className="rows roster">
              {(order?.flatMap((slot) => team[slot] ?? []) ?? team).map((member) => (
                <li key={member.id}>
                  <CreatureTile creature={member} />
                  <div className="grow small">
                    <b>{member.name}</b> {member.lifeLeft} / {member.life}
                    <Meter share={member.lifeLeft / member.life} />
                    <small className="muted">{describeAttributes(member)}</small>
                  </div>
                </li>
              ))}
            </ul>
          </details>
        );
      })}
    </Card>
  );
}
