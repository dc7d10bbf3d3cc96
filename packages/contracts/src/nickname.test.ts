import { expect, test } from '@jest/globals';
import { countCharacters, nicknameSchema, withoutInvisibles } from './nickname.js';

test.each([
  'Rook',
  "O'Brien",
  'Ana-Luísa',
  'J. R. R',
  'Ладья',
  '棋士',
  'राजा',
  '42',
  'x'.repeat(48),
  'D’Arcy',
  'Lindt, Bo',
  'Wren Jr.',
  'Sam (junior)',
  'Bo “Ace” Li',
  '’t Hooft',
  'Ana–Luísa',
  '山田\u3000太郎',
  'ジョン・スミス',
  'Brighton & Hove',
  'علی\u200cرضا',
])('%s is a nickname', (nickname) => expect(nicknameSchema.parse(nickname)).toBe(nickname));

test.each([
  ['R', /2 to 48/],
  ['x'.repeat(49), /2 to 48/],
  ['R\u043eok', /mix Latin/],
  ['Ro\u200bok', /invisible/],
  ['Ro\u3164ok', /invisible/],
  ['Ro\u200cok', /invisible/],
  ['...', /only between/],
  ['_Rook', /only between/],
  ['Rook,', /only between/],
  ['<b>Rook', /letters and digits/],
  ['Ro\nok', /letters and digits/],
  ['ＢＯＴ', /reserved/],
  ['01a2ac61–2177–705d–a748–b39d49eb3909', /reserved/],
  ['01a2ac612177705da748b39d49eb3909', /reserved/],
])('%j is refused with its cause', (nickname, cause) => {
  expect(nicknameSchema.safeParse(nickname).error.issues[0].message).toMatch(cause);
});

test('a nickname is stored trimmed and composed, in the case that was typed', () => {
  expect(nicknameSchema.parse('  Jose\u0301 ')).toBe('José');
});

test('48 characters fit, however many code points each is typed as', () => {
  expect(nicknameSchema.parse('한'.repeat(48).normalize('NFD'))).toBe('한'.repeat(48));
});

test('a pasted name loses its invisible characters, but for the joiners that spell it', () => {
  expect(withoutInvisibles('\u202aRo\u200dok\u202c علی\u200cرضا')).toBe('Rook علی\u200cرضا');
});

test('characters are counted as a person counts them', () => expect(countCharacters('e\u0301👩‍👩‍👧x')).toBe(3));
