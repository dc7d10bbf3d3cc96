import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { typeBreaks } from './types.js';

const RELEASED = `
  export type Side = 1 | 2;
  export interface Match { id: string; status: 'on' | 'over'; side: Side; rematch?: Match }
  export interface Options { url?: string; by: 'score' | 'wins'; onEnd?: (match: Match) => void }
  export declare class Client { private key; constructor(options: Options); get(id: string): Promise<Match> }
  export declare function each<Name extends 'a' | 'b'>(name: Name, limit?: number): Match[];
  export declare const MAX: number;`;

const BREAKS = [
  ['MAX: was removed', 'export declare const MAX', 'declare const MAX'],
  ['Side: was removed', 'export type Side = 1 | 2;', 'type Side = 1 | 2; export {};'],
  ['Client: was removed', 'export declare class Client', 'export type { Client }; declare class Client'],
  ['Options.url: was removed', 'url?: string;', ''],
  ['Match.status: "over" was removed', " | 'over'", ''],
  ['Client().1.url: is now required', 'url?', 'url'],
  ['Client().1.token: is now required', 'url?', 'token: string; url?'],
  ['Client().1.by: "wins" was removed', " | 'wins'", ''],
  ['Client().1.onEnd().1: was removed', '(match: Match) => void', '() => void'],
  ['Client().returns.get: was removed', 'get(', 'private get('],
  ['Client().returns.get().returns: Promise was removed', 'Promise<Match>', 'Match'],
  ['Client().returns.get().returns[0]: may now be null', 'Promise<Match>', 'Promise<Match | null>'],
  ['each().2: is now required', 'limit?', 'limit'],
  ['each().2: number was removed', 'limit?: number', 'limit?: string'],
  ['each().<1>: "b" was removed', "'a' | 'b'", "'a'"],
  ['each().returns[].id: is now optional', '{ id:', '{ id?:'],
  ['each().returns[].side: may now be 3', '1 | 2', '1 | 2 | 3'],
  ['each().returns[].status: may now be string', "'over'", "'over' | (string & {})"],
];

const ADDITIONS = [
  ['a new export', 'export type Side', 'export const MIN = 1; export type Side'],
  ['a new field and a new value in an answer', "'over';", "'over' | 'paused'; kind: string;"],
  ['an input that became optional and wider', "by: 'score'", "quiet?: boolean; by?: 'rating' | 'score'"],
  ['a new optional parameter', 'limit?: number', 'limit?: number, signal?: object'],
  ['a new method, and other private parts', 'private key;', 'private secret; close(): void;'],
  ['another order', "'on' | 'over'", "'over' | 'on'"],
];

// One program holds every case, since the compiler takes a second to start.
const folder = mkdtempSync(join(tmpdir(), 'duelog-types-'));
const write = (name, text) => (writeFileSync(join(folder, name), text), join(folder, name));
const released = write('released.ts', RELEASED);
const entries = [...BREAKS, ...ADDITIONS].map(([name, from, to], index) => {
  if (!RELEASED.includes(from)) throw new Error(`"${name}" changes nothing.`);
  return { name: `${name} >`, released, current: write(`${index}.ts`, RELEASED.replace(from, to)) };
});
const found = typeBreaks(entries, { strict: true, lib: ['lib.es5.d.ts'], types: [] });
rmSync(folder, { recursive: true });
const breaksOf = (name) => found.flatMap((text) => text.split(`${name} > `).slice(1));

test.each(BREAKS)('the check finds %s', (finding) => {
  expect(breaksOf(finding)).toContain(finding);
});

test.each(ADDITIONS)('%s is no break', (name) => {
  expect(breaksOf(name)).toEqual([]);
});
