const COLOURS = ['var(--coral)', 'var(--teal)', 'var(--gold)', 'var(--lilac)', '#8fd3ff'];
const seen: string[] = [];

/** Each log takes the next colour when it is first met, and keeps it while the page is open. */
export function colourOf(log: string) {
  if (!seen.includes(log)) seen.push(log);
  return { '--log': COLOURS[seen.indexOf(log) % COLOURS.length] };
}
