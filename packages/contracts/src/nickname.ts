import { boundedText, MAX_REFERENCE_LENGTH } from './api/fields.schema.js';
import { foldNickname, MARKS } from './same-name.js';

const MIN_CHARACTERS = 2;
const MAX_CHARACTERS = 48;
const MAX_CODE_UNITS = 4 * MAX_CHARACTERS;
const LENGTH_ADVICE = `A nickname has ${MIN_CHARACTERS} to ${MAX_CHARACTERS} characters`;

const INSIDE = `[\\p{L}\\p{M}\\p{Nd}${Object.values(MARKS).join('')}]`;
const LAST = `[\\p{L}\\p{M}\\p{Nd}${MARKS["'"]}${MARKS['.']}${MARKS[')']}]`;
const SHAPE = new RegExp(`^[${MARKS["'"]}]?[\\p{L}\\p{Nd}](${INSIDE}*${LAST})?$`, 'u');
/** Persian and the scripts of India spell some names with one, which changes how the letter before it looks. */
const JOINER = /(?<=[\u0900-\u0dff\u0600-\u06ff])[\u200c\u200d]/gu;
const JOINER_OR_INVISIBLE = new RegExp(`(${JOINER.source})|\\p{Default_Ignorable_Code_Point}`, 'gu');
const PILED_MARKS = /\p{M}{5}/u;
const LOOKALIKE_SCRIPTS = [/\p{Script=Latin}/u, /\p{Script=Greek}/u, /\p{Script=Cyrillic}/u];
const ID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;
const ID_WITHOUT_HYPHENS = /^[0-9a-f]{32}$/;

const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** Counts as a person would: an accented letter or a composed emoji is one character. */
export function countCharacters(text: string): number {
  return [...graphemes.segment(text)].length;
}

export function isId(text: string): boolean {
  return ID.test(text);
}

/** Drops what copying and pasting brings along, such as marks of direction, and keeps the joiners that spell. */
export function withoutInvisibles(name: string): string {
  return name.replace(JOINER_OR_INVISIBLE, '$1');
}

function faultOf(nickname: string): string | undefined {
  const length = nickname.length > MAX_CODE_UNITS ? Infinity : countCharacters(nickname);
  if (length < MIN_CHARACTERS || length > MAX_CHARACTERS) {
    return LENGTH_ADVICE;
  }
  if (withoutInvisibles(nickname) !== nickname) return 'A nickname cannot hold invisible characters';
  if (!SHAPE.test(nickname.replace(JOINER, '')) || PILED_MARKS.test(nickname)) {
    return `A nickname is letters and digits, with spaces and . , ' " ( ) & · _ - only between them. It may begin with a quote, and end with a quote, a dot or a bracket`;
  }
  const folded = foldNickname(nickname);
  if (LOOKALIKE_SCRIPTS.filter((script) => script.test(folded)).length > 1) {
    return 'A nickname cannot mix Latin, Greek and Cyrillic letters';
  }
  if (folded === 'bot' || isId(folded) || ID_WITHOUT_HYPHENS.test(folded)) return 'This nickname is reserved';
  return undefined;
}

/** A new nickname. It parses to the form that is stored: trimmed, in NFC. */
export const nicknameSchema = boundedText(MAX_REFERENCE_LENGTH, LENGTH_ADVICE)
  .trim()
  .normalize('NFC')
  .superRefine((nickname, context) => {
    const message = faultOf(nickname);
    if (message) context.addIssue({ code: 'custom', message });
  })
  .meta({
    description: '2 to 48 characters: letters and digits of any script, and the punctuation of names',
    example: 'Rook',
  });
