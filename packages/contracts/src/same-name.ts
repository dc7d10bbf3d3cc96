// Three ways to compare names, each more forgiving than the last: by spelling, by fold and by search.

/** What keyboards, phones and word processors give for each mark that a name may hold, as character classes. */
export const MARKS = {
  "'": '\'＇`｀´ʹʺʻʼʽʾʿ՚׳‘’‚‛′‵Ꞌꞌ"＂״“”„‟″‹›«»「」『』',
  '-': '\\p{Pd}\\u2212',
  '.': '.．。…',
  ',': ',，、،',
  '·': '·・･‧•',
  '(': '(（',
  ')': ')）',
  '&': '&＆',
  _: '_＿',
  ' ': '\\p{Zs}',
};

/** Letters that one language's keyboards give in two ways, once decomposed and in lower case. */
const LETTERS: [RegExp, string][] = [
  // The Turkish İ, whose dot outlives the change of case.
  [/(?<=i)\u0307/gu, ''],
  // Romanian ș and ț, which older keyboards give with a cedilla.
  [/(?<=[st])\u0327/gu, '\u0326'],
  // The Persian forms of the Arabic yeh and kaf, and the stroke that only stretches a word.
  [/\u06cc/gu, '\u064a'],
  [/\u06a9/gu, '\u0643'],
  [/\u0640/gu, ''],
];

/** What people type for a letter that their keyboard lacks, where that is more than leaving out an accent. */
const STAND_INS: Record<string, string> = {
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ħ: 'h',
};

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const ARABIC_DIGIT = /[\u0660-\u0669\u06f0-\u06f9]/gu;
const ACCENT = /(?=\p{Diacritic})\p{M}/gu;
const MARK_PATTERNS = Object.entries(MARKS).map(([plain, typed]): [RegExp, string] => [
  new RegExp(`[${typed}]`, 'gu'),
  plain,
]);

function replaced(text: string, replacements: [RegExp, string][]): string {
  return replacements.reduce((result, [pattern, plain]) => result.replace(pattern, plain), text);
}

/**
 * Ignores only case and width. Going through upper case makes ß equal ss, and ς equal σ. Release 0.1.0 compared
 * nicknames so, and its keys hold this form: it must never change.
 */
export function spellingOf(nickname: string): string {
  const plain = nickname.normalize('NFKC').trim().replace(/ +/g, ' ');
  return plain.toLowerCase().toUpperCase().toLowerCase().replaceAll('ς', 'σ').normalize('NFKC');
}

/** The form that is equal for what a person would call the same name. Accents count. */
export function foldNickname(nickname: string): string {
  // Normalising takes ´ apart, into a space and an accent.
  const spelling = spellingOf(nickname.replace(INVISIBLE, '')).replace(/(^| )\u0301/g, "'");
  return replaced(replaced(spelling.normalize('NFD'), LETTERS), MARK_PATTERNS)
    .replace(ARABIC_DIGIT, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/\s+/g, ' ')
    .replace(/(['-])\1+/g, '$1')
    .replace(/ ?([.,()&·'-]) ?/g, '$1')
    .trim()
    .replace(/\.+$/, '')
    .normalize('NFC');
}

/** The words of a name or of a search, without accents and marks. */
export function searchWords(text: string): string[] {
  return foldNickname(text)
    .normalize('NFD')
    .replace(ACCENT, '')
    .normalize('NFC')
    .replace(/\p{L}/gu, (letter) => STAND_INS[letter] ?? letter)
    .split(/[ '.,·()&_-]/)
    .filter((word) => word !== '');
}
