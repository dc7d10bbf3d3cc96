import { expect, test } from '@jest/globals';
import { defineGame } from './define-game.js';
import { GameRegistry } from './game-registry.js';

const chess = defineGame({ id: 'chess', name: 'Chess' });
const go = defineGame({ id: 'go', name: 'Go' });

test('a hidden game is found only among the installed', () => {
  const registry = new GameRegistry([chess, go], ['go']);
  expect(registry.all()).toEqual([go]);
  expect(registry.find('chess')).toBeUndefined();
  expect(registry.findInstalled('chess')).toBe(chess);
});

test('two games cannot share an id', () => {
  expect(() => new GameRegistry([chess, chess])).toThrow('Two games have the id "chess"');
});
