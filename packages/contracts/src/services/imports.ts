import { type Page, type PageRequest, query } from '../call.js';

/** What battles tells an importer. */
export const importCalls = {
  /** Those of the ids that a match has. */
  findKeys: query<{ externalIds: string[] }, { externalId: string; matchId: string }[]>('battles.findKeys'),
  /** The last recorded first. */
  listEnded: query<PageRequest & { game: string }, Page<{ id: string; endedAt: string }>>(
    'battles.listEnded',
  ),
};
