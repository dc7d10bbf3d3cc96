import { z } from 'zod';
import type { Game } from '../game.js';
import { hasBot, isHosted, rulesOf } from '../play.js';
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
    kind: isHosted(game)
      ? ('hosted' as const)
      : game.resolve
        ? ('simulated' as const)
        : ('reported' as const),
    hasBot: hasBot(game),
    pools: (game.pools ?? []).map(({ id, ranked = true, clock = null, botAfterSeconds = null }) => ({
      id,
      ranked,
      clock,
      botAfterSeconds,
    })),
    /** The game whose profile it is played with, if it needs one. */
    profileGame: profile ? id : game.profileFrom,
    /** The media types of its notation, by rules version. */
    notations: Object.fromEntries(
      versions.map((version) => [version, [...(rulesOf(game, version)?.turns?.notation?.mediaTypes ?? [])]]),
    ),
    directMatches: !isHosted(game) && (game.directMatches ?? true),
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
