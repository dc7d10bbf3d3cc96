import { useEffect, useState } from 'react';
import { useIsVisible } from '../browser/visibility.js';

export const SPEEDS = [1, 2, 4];

const BEAT_MS = 900;

/**
 * `step` counts the entries or turns that have been shown. Where motion is unwelcome, it waits to be started, and in a
 * hidden tab to be seen. From a `firstStep` of Infinity it stays at the end, however that grows.
 */
export function usePlayback(length: number, beatsAt: (step: number) => number, firstStep = 0) {
  const [sought, setStep] = useState(firstStep);
  const step = Math.min(sought, length);
  const [speed, setSpeed] = useState(1);
  const [isPaused, setPaused] = useState(() => matchMedia('(prefers-reduced-motion: reduce)').matches);
  const isOver = step === length;
  const isPlaying = useIsVisible() && !isPaused && !isOver;
  const beatMs = (BEAT_MS * beatsAt(step)) / speed;

  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(setStep, beatMs, step + 1);
    return () => clearTimeout(timer);
  }, [isPlaying, step, beatMs]);

  return {
    step,
    length,
    speed,
    setSpeed,
    beatMs,
    isOver,
    isPlaying,
    seek: (target: number) => {
      setPaused(true);
      setStep(Math.max(0, Math.min(length, target)));
    },
    toggle: () => {
      if (isOver) setStep(0);
      setPaused(isPlaying);
    },
  };
}

export type Playback = ReturnType<typeof usePlayback>;
