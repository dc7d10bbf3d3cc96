import { useEffect, useState } from 'react';
import { useIsVisible } from '../browser/visibility.js';

export const SPEEDS = [1, 2, 4];

const BEAT_MS = 900;
/** How long an entry stays on stage, if not for one beat. */
const BEATS: Record<string, number> = { defend: 0.6, enter: 0.8, strike: 1.4 };

/** `step` counts the entries that have been shown. Where motion is unwelcome, it waits to be started, and in a hidden tab to be seen. */
export function usePlayback(log: { type: string }[]) {
  const [step, setStep] = useState(0);
  const [speed, setSpeed] = useState(1);
  const [isPaused, setPaused] = useState(() => matchMedia('(prefers-reduced-motion: reduce)').matches);
  const isOver = step >= log.length;
  const isPlaying = useIsVisible() && !isPaused && !isOver;
  const beatMs = (BEAT_MS * (BEATS[log[step - 1]?.type ?? ''] ?? 1)) / speed;

  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(setStep, beatMs, step + 1);
    return () => clearTimeout(timer);
  }, [isPlaying, step, beatMs]);

  return {
    step,
    length: log.length,
    speed,
    setSpeed,
    beatMs,
    isOver,
    isPlaying,
    seek: (target: number) => {
      setPaused(true);
      setStep(Math.max(0, Math.min(log.length, target)));
    },
    toggle: () => {
      if (isOver) setStep(0);
      setPaused(isPlaying);
    },
  };
}

export type Playback = ReturnType<typeof usePlayback>;
