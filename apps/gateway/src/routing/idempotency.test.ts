import { expect, test } from '@jest/globals';
import { idempotencyOf, MAX_IDEMPOTENCY_KEY_LENGTH } from './idempotency.js';

const route = { method: 'PUT', path: '/matches/{id}/result' };
const fingerprintOf = (body, params = { id: '1' }, to = route) =>
  idempotencyOf('key', to, params, body).fingerprint;

test('a request without a key is not remembered', () => {
  expect(idempotencyOf(undefined, route, {}, {})).toBeUndefined();
});

test('the order of fields does not change a fingerprint, at any depth', () => {
  expect(fingerprintOf({ result: 1, data: { a: 1, b: 2 } })).toBe(
    fingerprintOf({ data: { b: 2, a: 1 }, result: 1 }),
  );
});

test('another body, target or route is another request', () => {
  const fingerprints = [
    fingerprintOf({ order: [1, 2] }),
    fingerprintOf({ order: [2, 1] }),
    fingerprintOf({ order: [1, 2] }, { id: '2' }),
    fingerprintOf({ order: [1, 2] }, { id: '1' }, { ...route, method: 'DELETE' }),
  ];
  expect(new Set(fingerprints).size).toBe(4);
});

test.each(['password', 'currentPassword', 'newPassword'])('%s leaves no trace in a fingerprint', (field) => {
  expect(fingerprintOf({ nickname: 'Ada', [field]: 'secret' })).toBe(fingerprintOf({ nickname: 'Ada' }));
});

test.each([0, MAX_IDEMPOTENCY_KEY_LENGTH + 1])('a key of %i characters is refused', (length) => {
  expect(() => idempotencyOf('k'.repeat(length), route, {}, {})).toThrow('Idempotency-Key');
});
