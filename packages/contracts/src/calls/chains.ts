import type { Backend, Source } from '../services.js';

/**
 * One step of a wait: these readers must have applied the source's position. Each answers with the head of
 * its own log, which is the position that a later step waits for.
 */
export interface Link {
  source: Source;
  readers: readonly Backend[];
}

/** Everywhere that a command's effects travel. Following it is what lets a client read its own writes. */
export type Chain = readonly Link[];

const afterBattles: Chain = [
  { source: 'battles', readers: ['accounts', 'matchmaking', 'ranking'] },
  // A reward can change the loadout that the next match starts with.
  { source: 'accounts', readers: ['matchmaking'] },
];
const afterMatchmaking: Chain = [{ source: 'matchmaking', readers: ['battles'] }, ...afterBattles];

export const chains = {
  account: [{ source: 'accounts', readers: ['accounts'] }],
  /** Presence and loadouts decide who can be paired. */
  availability: [{ source: 'accounts', readers: ['accounts', 'matchmaking'] }],
  membership: [{ source: 'accounts', readers: ['accounts', 'matchmaking', 'ranking'] }],
  removal: [{ source: 'accounts', readers: ['accounts', 'matchmaking', 'ranking'] }, ...afterMatchmaking],
  seat: [{ source: 'matchmaking', readers: ['matchmaking'] }],
  matchStart: afterMatchmaking,
  matchUpdate: [{ source: 'battles', readers: ['battles'] }],
  matchEnd: [...afterBattles, { source: 'battles', readers: ['battles'] }],
  /** Ranking notes the correction at once, and applies it by a rebuild. */
  correction: [{ source: 'battles', readers: ['battles', 'ranking'] }],
} satisfies Record<string, Chain>;
