import { useEffect, useState } from 'react';

const PAUSE_MS = 200;

/** The text once typing has paused, so that a search is not sent for every key. */
export function useSettled(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(setSettled, PAUSE_MS, text);
    return () => clearTimeout(timer);
  }, [text]);
  return settled.trim();
}
