import type { Creature } from '@duelog/games/stefamon/creature';

const mascot = (name: string, talents: Partial<Creature> = {}): Creature => ({
  id: name,
  name,
  life: 250,
  attack: 0,
  defense: 0,
  intelligence: 0,
  power: 0,
  speed: 0,
  ...talents,
});

/** For decoration, whatever the catalogue holds. */
export const MASCOTS = {
  fox: mascot('Emberfox', { attack: 99 }),
  whale: mascot('Puddlewhale'),
  sprout: mascot('Twiglin'),
  owl: mascot('Moonowl', { intelligence: 99 }),
};
