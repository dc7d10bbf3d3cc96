/** Controls, which begin terminal escapes, and the marks that reorder or break a line. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Spells out whatever a terminal would obey rather than show. JSON stays valid, and means the same. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, escaped);
}

export function printableLines(text: string): string {
  return text.split('\n').map(printable).join('\n');
}
