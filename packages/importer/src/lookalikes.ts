import { searchWords } from '@duelog/contracts/same-name';
import { groupBy } from './batches.js';

/** Ana and Ann are two people far more often than John and Jon Smith are. */
const MIN_LETTERS_FOR_A_TYPO = 6;
const MAX_COMPARED_PER_KEY = 20;
/** A grade, a rating or a seed, which changes while the player stays the same: 3k, (9p), (1850). */
const GRADE = / (\(\d+ ?[kdp]?\)|\d\d?[kdp])$/i;

/** Keys that two names share if they differ by accents, marks, the order of words, one slip, or a shortened word. */
function keysOf(graded: string): Set<string> {
  const name = graded.replace(GRADE, '');
  const words = searchWords(name);
  const sorted = words.toSorted();
  const digits = name.replace(/\D/g, '');
  const joined = [words.join(''), sorted.join('')];
  const slips = joined.flatMap((text) =>
    text.length < MIN_LETTERS_FOR_A_TYPO
      ? []
      : [...text].map((_, index, letters) => letters.toSpliced(index, 1).join('')),
  );
  const shortened =
    words.length < 2
      ? []
      : words.flatMap((word, index) =>
          words.filter((_, other) => other !== index).map((other) => `${word} ${other[0]}`),
        );
  return new Set([...joined, ...slips, ...shortened].map((key) => `${key}/${digits}`));
}

/** Whether a person might have typed both for one player: John Smith, Jon Smith, J. Smith and "Smith, John". */
export function looksAlike(...names: [string, string]): boolean {
  const [first = '', second = ''] = names.map((name) => name.replace(GRADE, ''));
  const [one, other] = [searchWords(first), searchWords(second)];
  if (first.replace(/\D/g, '') !== second.replace(/\D/g, '')) return false;
  const isClose = (a: string, b: string) =>
    a === b || (Math.max(a.length, b.length) >= MIN_LETTERS_FOR_A_TYPO && isOneSlipApart(a, b));
  const [onlyOne, onlyOther] = [
    one.filter((word) => !other.includes(word)),
    other.filter((word) => !one.includes(word)),
  ];
  // Tomas K. and Tomas B. carry their initials to tell them apart.
  if ([onlyOne, onlyOther].every((words) => words.length === 1 && words[0]!.length === 1)) return false;
  if (isClose(one.join(''), other.join('')) || isClose(one.toSorted().join(''), other.toSorted().join('')))
    return true;
  const [few, many] = [onlyOne, onlyOther].sort((a, b) => a.length - b.length) as [string[], string[]];
  const shared = one.filter((word) => other.includes(word) && word.length > 1).length;
  const isShortFor = (a: string, b: string) => a.startsWith(b) || b.startsWith(a);
  return few.length === 0
    ? shared >= 2 && many.length === 1
    : shared >= 1 &&
        many.length - few.length <= 1 &&
        few.every((word) => many.some((long) => isShortFor(word, long)));
}

/** One letter added, dropped or changed, or two neighbours swapped. */
function isOneSlipApart(a: string, b: string): boolean {
  const at = [...Array(Math.max(a.length, b.length)).keys()].find((index) => a[index] !== b[index]) ?? 0;
  const restIsEqual = (skipA: number, skipB: number) => a.slice(at + skipA) === b.slice(at + skipB);
  return (
    restIsEqual(1, 1) ||
    restIsEqual(0, 1) ||
    restIsEqual(1, 0) ||
    (a[at] === b[at + 1] && a[at + 1] === b[at] && restIsEqual(2, 2))
  );
}

/** For each new name, a known or an earlier new one that is close to it. Two who have played each other are two. */
export function findLookalikes(
  newNames: string[],
  knownNames: string[],
  haveMet: (name: string, other: string) => boolean,
) {
  const names = [...knownNames, ...newNames];
  const byKey = groupBy(names.keys(), (index) => keysOf(names[index]!));
  return newNames.flatMap((name, index) => {
    const near = [...keysOf(name)].flatMap((key) => byKey.get(key)!.slice(0, MAX_COMPARED_PER_KEY));
    const earlier = [...new Set(near)]
      .filter((other) => other < knownNames.length + index)
      .sort((a, b) => a - b);
    const similar = earlier
      .map((other) => names[other]!)
      .find((other) => looksAlike(name, other) && !haveMet(name, other));
    return similar === undefined ? [] : { name, similar };
  });
}
