import { expect, test } from '@jest/globals';
import { entryFrom, onwardIn } from './onward.js';

test('a way in leads back to the page and its choices, even by way of the other one', () => {
  const page = { pathname: '/players/Zo%C3%AB', search: '?by=wins&season=2026.1' };
  const login = new URL(entryFrom('/login', page), 'http://localhost');
  const register = new URL(entryFrom('/register', login), 'http://localhost');
  expect(onwardIn(register.search)).toBe(page.pathname + page.search);
});

test.each(['//example.com', '/\\example.com', '/\t/example.com', 'https://example.com', '/login?next=/', ''])(
  'next=%j leads to the home page',
  (next) => expect(onwardIn(`?next=${encodeURIComponent(next)}`)).toBe('/'),
);
