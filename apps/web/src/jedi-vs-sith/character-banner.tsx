import type { Character } from '../api/queries.js';
import { DuelistArt } from '../art/duelist-art.js';
import { formatNumber } from '../language/formats.js';
import { words } from '../language/words.text.js';
import { Facts } from '../ui/figures.js';
import { text } from './jedi-vs-sith.text.js';
import './jedi-vs-sith.css';

export function CharacterBanner({ character }: { character: Character }) {
  const { name, side, saberColor, level, attack, defense, effectiveAttributes } = character;
  return (
    <div className="card night character alive">
      <DuelistArt side={side} saberColor={saberColor} />
      <div className="stack">
        <h2>{name}</h2>
        <p className="row">
          <span className="badge">{text.sides[side]}</span>
          <span className="badge">{words.level(level)}</span>
        </p>
        <Facts
          facts={[
            [text.attributes.hp, effectiveAttributes.hp],
            [text.attack, formatNumber(attack)],
            [text.defense, formatNumber(defense)],
          ]}
        />
      </div>
    </div>
  );
}
