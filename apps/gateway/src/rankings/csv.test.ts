import { buffer } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { toCsv } from './csv.js';

const sheet = { columns: { name: 'player.nickname', change: 'change' } };
const textOf = async (rows) => (await buffer(toCsv(sheet, rows))).toString();
const lineOf = async (nickname, change) =>
  (await textOf([{ player: { nickname }, change }])).split('\r\n')[1];

test('an empty list is a byte-order mark and a header', async () => {
  expect(await textOf([])).toBe('\uFEFFname,change\r\n');
});

test.each(['=1+1', '+1', '-1', '@SUM(A1)'])('the text %s cannot run as a formula', async (text) => {
  expect(await lineOf(text, 1)).toBe(`'${text},1`);
});

test('a negative number stays a number', async () => {
  expect(await lineOf('Ada', -1)).toBe('Ada,-1');
});

test('null is an empty cell, and false is spelt out', async () => {
  expect(await lineOf(null, false)).toBe(',false');
});

test('a list that fails half way fails the file', async () => {
  async function* rows() {
    yield { change: 1 };
    throw new Error('ranking is down');
  }
  await expect(textOf(rows())).rejects.toThrow('ranking is down');
});
