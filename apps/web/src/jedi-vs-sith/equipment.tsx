import {
  boostTenths,
  ITEM_KINDS,
  type ItemKind,
  RARITIES,
  type Rarity,
} from '@duelog/games/jedi-vs-sith/items';
import type { Character } from '../api/queries.js';
import { ItemArt } from '../art/item-art.js';
import { Card } from '../ui/page.js';
import { Toggles } from '../ui/toggles.js';
import { useCommand } from '../ui/use-command.js';
import { text } from './jedi-vs-sith.text.js';

function Slot({ kind, character: { items, equipment } }: { kind: ItemKind; character: Character }) {
  const owned = RARITIES.filter((rarity) =>
    items.some((item) => item.kind === kind && item.rarity === rarity),
  );
  const { send, isPending, marks } = useCommand('equip');
  const equip = (rarity: Rarity | null) =>
    send((api) => (rarity ? api.equipItem({ kind, rarity }) : api.unequipItem({ kind })));
  return (
    <li className="slot" {...marks}>
      <ItemArt kind={kind} rarity={equipment[kind]} />
      <div className="grow">
        <h3>
          {text.kinds[kind]}{' '}
          {equipment[kind] && <span className="good">+{boostTenths(equipment[kind]) * 10}%</span>}
        </h3>
        {owned.length === 0 ? (
          <p className="muted small">{text.noneFound}</p>
        ) : (
          <Toggles
            label={text.kinds[kind]}
            options={[
              [null, text.nothing],
              ...owned.map((rarity) => [rarity, text.rarities[rarity]] as const),
            ]}
            value={equipment[kind]}
            choose={equip}
            disabled={isPending}
          />
        )}
      </div>
    </li>
  );
}

export function Equipment({ character }: { character: Character }) {
  return (
    <Card title={text.equipment}>
      <ul className="rows">
        {ITEM_KINDS.map((kind) => (
          <Slot key={kind} kind={kind} character={character} />
        ))}
      </ul>
      <p className="muted small">{text.lootHint}</p>
    </Card>
  );
}
