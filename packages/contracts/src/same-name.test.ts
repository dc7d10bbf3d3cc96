import { expect, test } from '@jest/globals';
import { foldNickname, searchWords, spellingOf } from './same-name.js';

test.each([
  ['Rook', 'ROOK ', 'Ｒｏｏｋ', 'Ro\u200bok', '\u200eRo\u00adok\ufeff'],
  ["O'Hara", 'O’Hara', 'O‘Hara', 'OʼHara', 'O`Hara', 'O´Hara', 'O′Hara', 'Ｏ＇Ｈａｒａ'],
  ['Bo "Ace" Li', 'Bo “Ace” Li', 'Bo „Ace“ Li', 'Bo « Ace » Li', "Bo 'Ace' Li"],
  ['Jean-Luc', 'Jean‐Luc', 'Jean‑Luc', 'Jean–Luc', 'Jean—Luc', 'Jean−Luc', 'Jean--Luc', 'Jean - Luc'],
  ['Red Queen', 'red  queen', 'Red\u00a0Queen', 'Red\u3000Queen', 'Red\tQueen'],
  ['Lindt, Bo (jr.)', 'Lindt，Bo（jr．）', 'lindt,bo (jr。)'],
  ['J. R. Wren Jr.', 'J.R. Wren Jr', 'j.r.wren jr.'],
  ['Straße', 'STRASSE', 'STRAẞE'],
  ['Οδυσσευς', 'ΟΔΥΣΣΕΥΣ'],
  ['İpek Işık', 'ipek ışık', 'İPEK IŞIK', 'I\u0307pek Is\u0327ik'],
  ['José', 'Jose\u0301', 'JOSÉ'],
  ['Ștefan', 'Ştefan'],
  ['علی\u200cرضا ۲', 'عليرضا ٢', 'علـيرضا 2'],
  ['ジョン・スミス', 'ｼﾞｮﾝ･ｽﾐｽ'],
])('%s is one name, however it is typed', (...spellings) => {
  const folded = foldNickname(spellings[0]);
  expect([...spellings, folded].map(foldNickname)).toEqual([...spellings, folded].map(() => folded));
});

test.each([
  ['José', 'Jose'],
  ['Müller', 'Muller'],
  ['Şen', 'Sen'],
  ['Żak', 'Zak'],
  ["O'Hara", 'OHara'],
  ['Jean-Luc', 'Jean Luc'],
])('%s and %s are two names, though a search takes one for the other', (a, b) => {
  expect(foldNickname(a)).not.toBe(foldNickname(b));
  expect(searchWords(a).join('')).toBe(searchWords(b).join(''));
});

test('a search takes plain letters for those that a keyboard may lack', () => {
  expect(searchWords('Łukasz Sørensæter-Đoàn')).toEqual(['lukasz', 'sorensaeter', 'doan']);
});

test('a spelling is what the keys of release 0.1.0 hold', () => {
  expect(['İpek', 'OʼHara  ẞ', 'Ştefan'].map(spellingOf)).toEqual(['i\u0307pek', 'oʼhara ss', 'ştefan']);
});
