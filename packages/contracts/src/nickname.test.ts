import { expect, test } from '@jest/globals';
import { countCharacters, foldNickname, nicknameSchema } from './nickname.js';

test.each(['Rook', "O'Brien", 'Ana-Luísa', 'J. R. R', 'Ладья', '棋士', 'राजा', '42', 'x'.repeat(32)])(
  '%s is a nickname',
  (nickname) => expect(nicknameSchema.parse(nickname)).toBe(nickname),
);

test.each([
  ['R', /2 to 32/],
  ['x'.repeat(33), /2 to 32/],
  ['R\u043eok', /mix Latin/],
  ['Ro\u200bok', /invisible/],
  ['Ro\u3164ok', /invisible/],
  ['_Rook', /only between/],
  ['Rook.', /only between/],
  ['<b>Rook', /letters and digits/],
  ['Ro\nok', /letters and digits/],
  ['ＢＯＴ', /reserved/],
  ['01a2ac612177705da748b39d49eb3909', /reserved/],
])('%j is refused with its cause', (nickname, cause) => {
  expect(nicknameSchema.safeParse(nickname).error.issues[0].message).toMatch(cause);
});

test('a nickname is stored trimmed and composed, in the case that was typed', () => {
  expect(nicknameSchema.parse('  Jose\u0301 ')).toBe('José');
});

test.each([
  ['Rook', 'ROOK '],
  ['Rook', 'Ｒｏｏｋ'],
  ['Straße', 'STRASSE'],
  ['Οδυσσευς', 'ΟΔΥΣΣΕΥΣ'],
  ['Red Queen', 'red  queen'],
])('%s and %s are the same nickname', (a, b) => expect(foldNickname(a)).toBe(foldNickname(b)));

test('an accent makes another nickname', () => expect(foldNickname('José')).not.toBe(foldNickname('Jose')));

test('characters are counted as a person counts them', () => expect(countCharacters('e\u0301👩‍👩‍👧x')).toBe(3));
