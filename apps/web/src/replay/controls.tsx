import { Pause, Play, RotateCcw, SkipForward, StepBack, StepForward } from 'lucide-react';
import { Button } from '../ui/button.js';
import { Toggles } from '../ui/toggles.js';
import { text } from './replay.text.js';
import { type Playback, SPEEDS } from './use-playback.js';

export function Controls({ step, length, speed, setSpeed, isOver, isPlaying, seek, toggle }: Playback) {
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
