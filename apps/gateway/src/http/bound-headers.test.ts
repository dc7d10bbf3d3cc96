import { expect, test } from '@jest/globals';
import { boundHeaders, MAX_HEADER_LENGTH } from './bound-headers.js';

test("a client's long list of addresses cannot push out the one that the proxy added", () => {
  const headers = { 'x-forwarded-for': `${'198.51.100.1, '.repeat(500)}203.0.113.7` };
  boundHeaders(headers);
  expect(headers['x-forwarded-for']).toHaveLength(MAX_HEADER_LENGTH);
  expect(headers['x-forwarded-for']).toMatch(/, 203\.0\.113\.7$/);
});
