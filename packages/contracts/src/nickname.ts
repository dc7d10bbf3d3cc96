import { boundedText, MAX_REFERENCE_LENGTH } from './api/fields.schema.js';

const MIN_CHARACTERS = 2;
const MAX_CHARACTERS = 32;
const MAX_CODE_UNITS = 128;
const LENGTH_ADVICE = `A nickname has ${MIN_CHARACTERS} to ${MAX_CHARACTERS} characters`;

const SHAPE = /^[\p{L}\p{Nd}]([\p{L}\p{M}\p{Nd} ._'-]*[\p{L}\p{M}\p{Nd}])?$/u;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;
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

/** The form in which nicknames are compared. Going through upper case makes ß equal ss, and ς equal σ. */
export function foldNickname(nickname: string): string {
  const plain = nickname.normalize('NFKC').trim().replace(/ +/g, ' ');
  return plain.toLowerCase().toUpperCase().toLowerCase().replaceAll('ς', 'σ').normalize('NFKC');
}

function faultOf(nickname: string): string | undefined {
  const length = nickname.length > MAX_CODE_UNITS ? Infinity : countCharacters(nickname);
  if (length < MIN_CHARACTERS || length > MAX_CHARACTERS) {
    return LENGTH_ADVICE;
  }
  if (INVISIBLE.test(nickname)) return 'A nickname cannot hold invisible characters';
  if (!SHAPE.test(nickname) || PILED_MARKS.test(nickname)) {
    return "A nickname is letters and digits, with spaces and . _ - ' only between them";
  }
  const folded = foldNickname(nickname);
  if (LOOKALIKE_SCRIPTS.filter((script) => script.test(folded)).length > 1) {
    return 'A nickname cannot mix Latin, Greek and Cyrillic letters';
  }
  if (folded === 'bot' || ID_WITHOUT_HYPHENS.test(folded)) return 'This nickname is reserved';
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
  .meta({ description: '2 to 32 letters and digits of any script', example: 'Rook' });
