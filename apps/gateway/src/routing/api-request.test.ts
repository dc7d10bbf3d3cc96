import { expect, test } from '@jest/globals';
import { ApiRequest } from './api-request.js';

const requestWith = (headers) =>
  new ApiRequest({}, { headers, caller: { kind: 'anonymous' } }, { getHeader() {}, header() {} });

test.each([
  [undefined, 'en'],
  ['pt-BR,pt;q=0.9,en;q=0.8', 'pt-BR'],
  ['PT-pt', 'pt-BR'],
  ['fr, en;q=0.5, pt;q=0.7', 'pt-BR'],
  ['en-GB, pt', 'en'],
  ['pt;q=0, *', 'en'],
])('Accept-Language %s gives %s', (header, language) => {
  expect(requestWith({ 'accept-language': header }).language()).toBe(language);
});

test.each([
  ['text/csv', true],
  ['text/csv; charset=utf-8, */*', true],
  ['text/csv;q=0.5, application/json', false],
  ['*/*', false],
  [undefined, false],
])('Accept %s asks for CSV: %s', (header, isCsv) => {
  expect(requestWith({ accept: header }).prefersCsv()).toBe(isCsv);
});

test('respond-async is found among other preferences', () => {
  expect(requestWith({ prefer: 'wait=10, Respond-Async' }).respondsAsync).toBe(true);
  expect(requestWith({ prefer: 'return=minimal' }).respondsAsync).toBe(false);
});
