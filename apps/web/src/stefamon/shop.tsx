import type { Input, Stefamon } from '@duelog/client';
import { ATTRIBUTES, MAX_TEAM_SIZE } from '@duelog/games/stefamon/creature';
import { Check } from 'lucide-react';
import { useId, useState } from 'react';
import { duelog } from '../api/duelog.js';
import { UNCHANGING, useMe, usePages } from '../api/queries.js';
import { CreatureTile } from '../art/creature-art.js';
import { formatMoney } from '../language/formats.js';
import { CommandButton } from '../ui/button.js';
import { Coins, Meter } from '../ui/figures.js';
import { Choice, Field } from '../ui/form.js';
import { Paged } from '../ui/loaded.js';
import { useSettled } from '../ui/use-settled.js';
import { text } from './stefamon.text.js';

type Sort = Input<'listStefamons'>['sort'];

const PAGE_ITEMS = 20;
/** The value that fills a bar, unless the catalogue goes beyond it. */
const FULL_BAR = { life: 300, others: 100 };
const FILLS = {
  life: '#ff6f91',
  attack: '#ff9447',
  defense: '#5aa9ff',
  intelligence: '#b083ff',
  power: '#f5bd1f',
  speed: '#2fc9a5',
};
const SORTS = [
  ...Object.entries(text.sorts),
  ...ATTRIBUTES.map((attribute) => [`-${attribute}`, text.attributes[attribute]] as const),
];

function obstacleTo(price: string, balance: string | undefined, team: Stefamon[]): string | undefined {
  if (team.length >= MAX_TEAM_SIZE) return text.teamFull;
  const lacking = Number(price) - Number(balance);
  return lacking > 0 ? text.lacks(formatMoney(lacking.toFixed(2))) : undefined;
}

function Offer({ creature, shelf, team }: { creature: Stefamon; shelf: Stefamon[]; team: Stefamon[] }) {
  const { id, name, price } = creature;
  const balance = useMe().data?.balance;
  const isOwned = team.some((member) => member.id === id);
  const obstacle = isOwned ? text.owned : obstacleTo(price, balance, team);
  const obstacleId = useId();
  return (
    <li className="card offer">
      <CreatureTile creature={creature} />
      <h3>{name}</h3>
      <dl>
        {ATTRIBUTES.map((attribute) => {
          const least = attribute === 'life' ? FULL_BAR.life : FULL_BAR.others;
          const full = Math.max(least, ...shelf.map((other) => other[attribute]));
          return (
            <div key={attribute}>
              <dt>{text.attributes[attribute]}</dt>
              <dd>
                <Meter share={creature[attribute] / full} fill={FILLS[attribute]} />
                <b>{creature[attribute]}</b>
              </dd>
            </div>
          );
        })}
      </dl>
      <div className="row spread">
        <Coins amount={price} />
        {balance && (
          <CommandButton
            command="buy"
            look="small gold"
            aria-label={isOwned ? text.owned : `${text.buy} ${name}`}
            aria-describedby={obstacle && obstacleId}
            disabled={obstacle !== undefined}
            run={(api) => api.buyStefamon({ stefamonId: id })}
          >
            {isOwned ? <Check className="good" /> : text.buy}
          </CommandButton>
        )}
      </div>
      {obstacle && (
        <p id={obstacleId} className="muted small">
          {obstacle}
        </p>
      )}
    </li>
  );
}

export function Shop({ team }: { team: Stefamon[] }) {
  const [typed, setTyped] = useState('');
  const [sort, setSort] = useState<Sort>('id');
  const search = useSettled(typed) || undefined;
  const balance = useMe().data?.balance;
  const shelf = usePages(
    ['shop', search, sort],
    (cursor) => duelog.listStefamons({ search, sort, cursor, limit: PAGE_ITEMS }),
    UNCHANGING,
  );
  return (
    <section className="shop stack" aria-label={text.shop}>
      {balance && (
        <a className="basket button small" href="#content">
          {text.team} {team.length}/{MAX_TEAM_SIZE} <Coins amount={balance} />
        </a>
      )}
      <div className="row bottom">
        <h2>{text.shop}</h2>
        <Field
          label={text.search}
          type="search"
          required={false}
          maxLength={60}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Choice label={text.sort} options={SORTS} onChange={({ target }) => setSort(target.value as Sort)} />
      </div>
      <Paged query={shelf} empty={text.noneFound}>
        {(creatures) => (
          <ul className="shelf">
            {creatures.map((creature) => (
              <Offer key={creature.id} creature={creature} shelf={creatures} team={team} />
            ))}
          </ul>
        )}
      </Paged>
    </section>
  );
}
