import { z } from 'zod';
import { command, query } from '../call.js';

/** No process goes by a copy of the site that is older, so a change holds everywhere once this has passed. */
export const SITE_FRESH_MS = 250;

const definedGame = z.object({
  id: z.string(),
  name: z.string(),
  draws: z.boolean(),
  results: z.enum(['players', 'referee']),
});
export type DefinedGame = z.infer<typeof definedGame>;

/** What the operator has set while Duelog runs. */
const site = z.object({
  name: z.string().nullable(),
  games: z.array(definedGame),
  hiddenGames: z.array(z.string()),
});
export type Site = z.infer<typeof site>;

export const NEW_SITE: Site = { name: null, games: [], hiddenGames: [] };

/** In battles' log. It holds all of the site, so the latest one is enough. */
export const siteEvents = { SiteChanged: site };

/** `position` is that of the commit which left it so, or 0. */
export interface SiteRecord extends Site {
  position: number;
}

export interface SiteChange {
  name?: string | null;
  offeredGames?: string[];
}

export const siteCalls = {
  site: query<null, SiteRecord>('battles.site'),
  changeSite: command<SiteChange>('battles.changeSite'),
  defineGame: command<DefinedGame>('battles.defineGame'),
};
