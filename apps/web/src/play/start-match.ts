import { type Input, isProblem } from '@duelog/client';
import type { Commands } from '../api/intents.js';
import { holdPurse } from '../api/purse.js';
import { openMatch } from '../matches/open-match.js';

/** Opens the match. An opponent who takes only challenges is sent one. */
export async function startMatch(api: Commands, request: Input<'startMatch'>): Promise<void> {
  holdPurse();
  try {
    openMatch((await api.startMatch(request)).id);
  } catch (error) {
    const { game, pool, opponent } = request;
    if (!opponent || !isProblem(error, 'challenge_required')) throw error;
    await api.sendChallenge({ game, pool, opponent });
  }
}
