import type { LoggedEvent } from '@duelog/client';
import { formatChange } from '../../language/formats.js';
import { Card } from '../../ui/page.js';
import { text } from './events.text.js';
import { colourOf } from './log-colours.js';
import { firstStepsOf, type Step } from './steps.js';

function Steps({ steps, startMs }: { steps: Step[]; startMs: number }) {
  return (
    <ol>
      {steps.map(({ commit, log, at, types, next }) => (
        <li key={commit}>
          <div className="step" style={colourOf(log)}>
            <span className="commit">{commit}</span>
            {types.map((type, index) => (
              <strong key={index}>{type}</strong>
            ))}
            <span className="muted small">{formatChange(Date.parse(at) - startMs)} ms</span>
          </div>
          {next.length > 0 && <Steps steps={next} startMs={startMs} />}
        </li>
      ))}
    </ol>
  );
}

/** The link that led here has gone with its list, and has taken the keyboard's focus with it. */
function takeLostFocus(way: HTMLElement | null): void {
  if (document.activeElement === document.body) way?.focus();
}

/** Nested lists, so that a screen reader hears the same tree that the lines draw. */
export function RequestWay({ events, isWhole }: { events: LoggedEvent[]; isWhole: boolean }) {
  const first = firstStepsOf(events);
  const startMs = Math.min(...first.map(({ at }) => Date.parse(at)));
  return (
    <Card title={text.way}>
      <p className="muted small">
        {text.wayHint} {isWhole || text.wayIsPartial}
      </p>
      <div className="way" role="group" aria-label={text.way} tabIndex={0} ref={takeLostFocus}>
        <ol>
          {[...new Set(first.map(({ cause }) => cause))].map((cause) => (
            <li key={cause}>
              <code className="step origin">{cause}</code>
              <Steps steps={first.filter((step) => step.cause === cause)} startMs={startMs} />
            </li>
          ))}
        </ol>
      </div>
    </Card>
  );
}
