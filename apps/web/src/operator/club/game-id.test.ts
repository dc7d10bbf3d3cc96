import { expect, test } from '@jest/globals';
import { idFor } from './game-id.js';

test.each([
  ['Tênis de mesa', 'tenis-de-mesa'],
  ['8-ball', 'game-8-ball'],
  ['囲碁', 'game-2'],
  ['将棋', 'game'],
  ['Overall', 'overall-2'],
])("%s gets the id %s, and never another game's", (name, id) =>
  expect(idFor(name, [{ id: 'game', name: '将棋' }])).toBe(id),
);
