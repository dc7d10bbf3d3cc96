import { HP_PER_TRAINING } from '@duelog/games/jedi-vs-sith/character';
import { type Attribute, ATTRIBUTES, statsOf } from '@duelog/games/jedi-vs-sith/duelist';
import type { Character } from '../api/queries.js';
import { formatChange, formatNumber } from '../language/formats.js';
import { CommandButton } from '../ui/button.js';
import { Card } from '../ui/page.js';
import { Clock } from '../ui/time.js';
import { text } from './jedi-vs-sith.text.js';

/** What one more training would add, by the game's own formula. */
function gainsOf(character: Character, attribute: Attribute) {
  const { attributes } = character;
  const trained = attributes[attribute] + (attribute === 'hp' ? HP_PER_TRAINING : 1);
  const before = statsOf(character);
  const after = statsOf({ ...character, attributes: { ...attributes, [attribute]: trained } });
  return [
    { name: text.attributes.hp, gain: after.hp - before.hp },
    { name: text.attack, gain: (after.attackHundredths - before.attackHundredths) / 100 },
    { name: text.defense, gain: (after.defenseHundredths - before.defenseHundredths) / 100 },
  ].filter(({ gain }) => gain > 0);
}

export function Training({ character }: { character: Character }) {
  const { trainingPoints, trainingCosts, nextTrainingPointAt, effectiveAttributes } = character;

  return (
    <Card title={text.training} aside={<span className="purse figure">{text.points(trainingPoints)}</span>}>
      <ul className="rows">
        {ATTRIBUTES.map((attribute) => (
          <li key={attribute}>
            <span key={effectiveAttributes[attribute]} className="attribute figure">
              {formatNumber(effectiveAttributes[attribute])}
            </span>
            <div className="grow">
              <h3>{text.attributes[attribute]}</h3>
              <p className="good small">
                {gainsOf(character, attribute)
                  .map(({ name, gain }) => `${formatChange(gain)} ${name.toLowerCase()}`)
                  .join(' · ')}
              </p>
              {trainingCosts[attribute] > trainingPoints && (
                <p className="muted small">{text.lacks(trainingCosts[attribute] - trainingPoints)}</p>
              )}
            </div>
            <CommandButton
              command="train"
              look="small gold"
              disabled={trainingCosts[attribute] > trainingPoints}
              run={(api) => api.trainCharacter({ attribute })}
            >
              <span>
                <span className="wide-only">{text.train} · </span>
                <span className="unseen">{text.attributes[attribute]} </span>
                {text.points(trainingCosts[attribute])}
              </span>
            </CommandButton>
          </li>
        ))}
      </ul>
      {nextTrainingPointAt && (
        <p className="muted small">
          {text.nextPoint} <Clock until={nextTrainingPointAt} />
        </p>
      )}
    </Card>
  );
}
