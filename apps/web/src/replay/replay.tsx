import type { LogEntry, Match } from '@duelog/client';
import { Pause, Play, RotateCcw, SkipForward, StepBack, StepForward } from 'lucide-react';
import { type ComponentType, createElement, type ReactNode } from 'react';
import { useViewer } from '../api/duelog.js';
import { useHeldPurse } from '../api/purse.js';
import { JEDI_VS_SITH, STEFAMON } from '../api/queries.js';
import { Faceoff } from '../matches/faceoff.js';
import { sideOf } from '../matches/sides.js';
import { Button } from '../ui/button.js';
import { Toggles } from '../ui/toggles.js';
import { DuelStage } from './duel-stage.js';
import type { StageProps } from './fighter.js';
import { text } from './replay.text.js';
import { TeamStage } from './team-stage.js';
import { type Playback, SPEEDS, usePlayback } from './use-playback.js';
import './replay.css';
import './poses.css';

const STAGES = new Map<string, ComponentType<StageProps>>([
  [STEFAMON, TeamStage],
  [JEDI_VS_SITH, DuelStage],
]);

function PlainStage({ match, shown }: StageProps) {
  const isOver = shown.length === match.log?.length;
  return <Faceoff match={match} acting={shown.at(-1)?.side} crowned={isOver ? match.result : null} />;
}

function Controls({ step, length, speed, setSpeed, isOver, isPlaying, seek, toggle }: Playback) {
  const [Icon, label] = isOver
    ? [RotateCcw, text.again]
    : isPlaying
      ? [Pause, text.pause]
      : [Play, text.play];
  return (
    <div className="controls row">
      <Button look="small" aria-label={text.back} disabled={step === 0} onClick={() => seek(step - 1)}>
        <StepBack />
      </Button>
      <Button look="primary" aria-label={label} onClick={toggle}>
        <Icon />
      </Button>
      <Button look="small" aria-label={text.forward} disabled={isOver} onClick={() => seek(step + 1)}>
        <StepForward />
      </Button>
      <Button look="small" aria-label={text.skip} disabled={isOver} onClick={() => seek(length)}>
        <SkipForward />
      </Button>
      <input
        type="range"
        aria-label={text.position}
        max={length}
        value={step}
        onChange={({ target }) => seek(target.valueAsNumber)}
      />
      <Toggles
        label={text.speed}
        options={SPEEDS.map((times) => [times, `${times}×`])}
        value={speed}
        choose={setSpeed}
      />
    </div>
  );
}

export function Replay({ match, log, ending }: { match: Match; log: LogEntry[]; ending: ReactNode }) {
  const playback = usePlayback(log);
  useHeldPurse(sideOf(match, useViewer()?.id) !== undefined && !playback.isOver);
  const shown = log.slice(0, playback.step);
  return (
    <section className="card theatre" aria-label={text.replay} style={{ '--beat': `${playback.beatMs}ms` }}>
      {createElement(STAGES.get(match.game) ?? PlainStage, { match, shown })}
      {/* A screen reader could not keep up with a replay that plays. */}
      <p className="caption" aria-live={playback.isPlaying ? 'off' : 'polite'}>
        {shown.at(-1)?.text ?? text.ready}
      </p>
      {playback.isOver && <div className="ending">{ending}</div>}
      <Controls {...playback} />
    </section>
  );
}
