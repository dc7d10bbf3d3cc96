import { z } from 'zod';
import type { Game } from '../game.js';
import { rulesOf } from '../play.js';
import { unknownFieldsOf } from '../unknown-fields.js';

/** All that can be known of a game without running its code. It is plain JSON. */
export type GameFacts = ReturnType<typeof factsOf>;

export function factsOf(game: Game) {
  const { id, name, rulesVersion, draws, results, matchSeconds, profile, opponents } = game;
  const versions = [rulesVersion, ...Object.keys(game.earlierRules ?? {}).map(Number)];
  const actions = Object.entries(profile?.actions ?? {}).map(
    ([action, { input }]) =>
      [action, z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' })] as const,
  );
  return {
    id,
    name,
    rulesVersion,
    draws,
    results,
    matchSeconds,
    directMatches: game.directMatches ?? true,
    kind: game.resolve ? ('simulated' as const) : ('reported' as const),
    hasBot: game.bot !== undefined,
    hasSentences: game.describe !== undefined,
    /** The rules versions that draw rewards. */
    rewardsIn: versions.filter((version) => rulesOf(game, version)?.rewards !== undefined),
    profile: profile && {
      actions: Object.fromEntries(actions),
      takesRewards: profile.applyReward !== undefined,
    },
    opponents: opponents && { nearest: opponents.nearest },
    unknownFields: unknownFieldsOf(game),
  };
}
