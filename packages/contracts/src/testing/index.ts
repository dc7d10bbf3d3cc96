import { readFileSync } from 'node:fs';
import { decodeMessage } from '../events/message.js';

/** Messages exactly as a release published them. Never edit one: add a line for each new event or version. */
export function sampleMessages(source) {
  return readFileSync(new URL(`samples/${source}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n');
}

/** The three samples tell one story, in which Rook, Pawn and Knight register in that order. */
export function sampleCommits(source) {
  return sampleMessages(source).map((text) => decodeMessage(source, text).commit);
}

export function sampleEvents(source, type) {
  return sampleCommits(source)
    .flatMap(({ events }) => events)
    .filter((event) => event.type === type)
    .map(({ data }) => data);
}
