import type { LogEntry, Match } from '@duelog/client';
import type { ReactNode } from 'react';
import { text } from './replay.text.js';
import type { Corner } from './scenes.js';

const CONFETTI = 18;
const BURST = 'm50 2 9 27 24-16-10 27 27 6-26 12 16 24-28-9-6 27-12-26-24 16 10-27L2 55l27-10-15-24 27 9Z';

export interface StageProps {
  match: Match;
  shown: LogEntry[];
}

export function LifeBar({ name, life, full }: { name: string; life: number; full: number }) {
  return (
    <div
      className="life"
      role="meter"
      aria-label={text.life(name)}
      aria-valuenow={life}
      aria-valuemax={full}
      style={{ '--share': life / full }}
    >
      <span className="figure">
        {life} / {full}
      </span>
    </div>
  );
}

/** Give it a new key at each step, so that the same pose twice running plays twice. */
export function Fighter({ corner: { pose, wound }, children }: { corner: Corner; children: ReactNode }) {
  return (
    <div className="fighter" data-pose={pose} data-critical={wound?.critical} aria-hidden>
      <div className="facing">
        <div className="actor alive">{children}</div>
        {(pose === 'defend' || wound?.softened) && <div className="shield" />}
        {wound && (
          <svg className="burst" viewBox="0 0 100 100">
            <path d={BURST} />
          </svg>
        )}
      </div>
      {wound && (
        <p className="damage figure">
          {wound.critical && <small>{text.critical}</small>}−{wound.damage}
        </p>
      )}
      {pose === 'victory' &&
        Array.from({ length: CONFETTI }, (_, index) => (
          <i
            key={index}
            className="confetti"
            style={{ '--turn': index / CONFETTI, '--reach': 2 + (index % 3) }}
          />
        ))}
    </div>
  );
}
