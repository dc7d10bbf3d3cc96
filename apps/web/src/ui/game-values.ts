// A plug-in game's own JSON, for people.

export const show = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));

export const labelOf = (name: string) =>
  name.replace(/(?<=[a-z])(?=[A-Z])|[-_]/g, ' ').replace(/^./, (initial) => initial.toUpperCase());

/** What is not JSON goes as text, and the game says what is wrong with it. */
export function readTyped(typed: string): unknown {
  try {
    return JSON.parse(typed);
  } catch {
    return typed;
  }
}
