import type { ReactNode } from 'react';
import { formatMoney } from '../language/formats.js';

/** Null is an amount that cannot be confirmed. */
export const Coins = ({ amount }: { amount: string | null }) => (
  <span className="coins figure">{amount === null ? '?' : formatMoney(amount)}</span>
);

/** A picture of a figure that stands beside it in text. */
export const Meter = ({ share, fill }: { share: number; fill?: string }) => (
  <span className="meter" style={{ '--share': Math.min(1, share), '--fill': fill }} />
);

export function Facts({ facts }: { facts: [name: string, value: ReactNode][] }) {
  return (
    <dl className="facts">
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
