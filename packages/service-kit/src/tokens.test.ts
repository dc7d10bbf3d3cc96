import { afterEach, expect, jest, test } from '@jest/globals';
import { Keyring } from './keyring.js';
import { TOKEN_SECONDS, Tokens } from './tokens.js';

const claims = { playerId: 'ann', loginId: 'phone', generation: 3 };
afterEach(() => jest.useRealTimers());

test('a token gives back its claims, for its own use only', () => {
  const tokens = new Tokens(['secret']);
  const token = tokens.sign('refresh', claims);
  expect(tokens.verify('refresh', token)).toMatchObject(claims);
  expect(tokens.verify('access', token)).toBeUndefined();
});

test('the first secret signs, and all are accepted', () => {
  const [before, during, after] = [['old'], ['new', 'old'], ['new']].map((secrets) => new Tokens(secrets));
  expect(during.verify('access', before.sign('access', claims))).toMatchObject(claims);
  expect(after.verify('access', during.sign('access', claims))).toMatchObject(claims);
  expect(after.verify('access', before.sign('access', claims))).toBeUndefined();
});

test('a token expires', () => {
  const tokens = new Tokens(['secret']);
  const token = tokens.sign('access', claims);
  jest.useFakeTimers({ now: Date.now() + TOKEN_SECONDS.access * 1_000 });
  expect(tokens.verify('access', token)).toBeUndefined();
});

test('an unsigned token is refused', () => {
  const tokens = new Tokens(['secret']);
  const payload = tokens.sign('access', claims).split('.')[1];
  const header = Buffer.from('{"alg":"none","typ":"JWT"}').toString('base64url');
  expect(tokens.verify('access', `${header}.${payload}.`)).toBeUndefined();
});

test('a keyring accepts each of its keys and nothing else', () => {
  const keyring = new Keyring(['new', 'old']);
  expect(['new', 'old', 'ne', 'new,old', '', undefined].map((key) => keyring.accepts(key))).toEqual([
    true,
    true,
    false,
    false,
    false,
    false,
  ]);
});
