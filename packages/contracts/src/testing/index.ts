import { readFileSync } from 'node:fs';
import { decodeMessage } from '../events/message.js';

/** Messages exactly as a release published them. Never edit one: add a line for each new event or version. */
export function sampleMessages(source) {
  return readFileSync(new URL(`samples/${source}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n');
}

/** The samples of the first three logs tell one story, in which Rook, Pawn and Knight register in that order. */
export function sampleCommits(source) {
  return sampleMessages(source).map((text) => decodeMessage(source, text).commit);
}

export function sampleEvents(source, type) {
  return sampleCommits(source)
    .flatMap(({ events }) => events)
    .filter((event) => event.type === type)
    .map(({ data }) => data);
}

/** Which fields each type of event was seen with. A consumer may count on all that the samples show. */
export function fieldsByType(events) {
  const fields = {};
  for (const { type, data } of events) {
    for (const field of Object.keys(data)) (fields[type] ??= {})[field] = true;
  }
  return fields;
}

export const sampleFields = (source) => fieldsByType(sampleCommits(source).flatMap(({ events }) => events));
