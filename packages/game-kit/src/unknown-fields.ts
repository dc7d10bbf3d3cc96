import { isGame } from './define-game.js';
import type { Action, BattleRules, Game, LogEntry, ProfileRules } from './game.js';
import { isHosted } from './play.js';
import type { TurnRules } from './turns/rules.js';

/** The compiler sees to it that each list below has every field of its type, and no other. */
const fieldsOf = <Part>(fields: Record<keyof Part, true>) => Object.keys(fields);

const RULES_FIELDS = fieldsOf<BattleRules<unknown, LogEntry>>({ turns: true, resolve: true, rewards: true });
const TURNS_FIELDS = fieldsOf<TurnRules>({
  setup: true,
  toMove: true,
  move: true,
  refuse: true,
  play: true,
  result: true,
  view: true,
  legalMoves: true,
  bot: true,
  claimsDraw: true,
  flagResult: true,
  notation: true,
});
const ACTION_FIELDS = fieldsOf<Action<object>>({ input: true, run: true });
const OPPONENTS_FIELDS = fieldsOf<NonNullable<Game['opponents']>>({ nearest: true, level: true });
const PROFILE_FIELDS = fieldsOf<ProfileRules<object, unknown>>({
  actions: true,
  loadout: true,
  applyReward: true,
  present: true,
  personal: true,
  ownerOnly: true,
});
const GAME_FIELDS = fieldsOf<Game>({
  id: true,
  name: true,
  rulesVersion: true,
  earlierRules: true,
  draws: true,
  results: true,
  directMatches: true,
  matchSeconds: true,
  pools: true,
  profileFrom: true,
  profile: true,
  opponents: true,
  turns: true,
  bot: true,
  resolve: true,
  rewards: true,
  describe: true,
  catalogue: true,
  sampleLoadout: true,
});

/**
 * A sentence for each field of a game that the kit does not know, and so ignores. `defineGame` keeps such
 * fields and does not throw on them, because a game that loaded once must go on loading.
 */
export function unknownFieldsOf(game: Game): string[] {
  const { profile, opponents, earlierRules } = game;
  return [
    ...unknownIn('', game, GAME_FIELDS),
    ...unknownInTurns(game),
    ...unknownIn('profile.', profile, PROFILE_FIELDS),
    ...Object.entries(profile?.actions ?? {}).flatMap(([name, action]) =>
      unknownIn(`profile.actions.${name}.`, action, ACTION_FIELDS),
    ),
    ...unknownIn('opponents.', opponents, OPPONENTS_FIELDS),
    ...Object.entries(earlierRules ?? {}).flatMap(([version, rules]) => {
      if (!/^[1-9]\d*$/.test(version)) return `${quoted(`earlierRules.${version}`)} is not a rules version`;
      // A whole earlier game may stand for its rules.
      return unknownIn(`earlierRules.${version}.`, rules, isGame(rules) ? GAME_FIELDS : RULES_FIELDS);
    }),
  ];
}

function unknownInTurns(game: Game): string[] {
  if (isHosted(game)) return unknownIn('turns.', game.turns, TURNS_FIELDS);
  return game.turns === undefined ? [] : ['"turns" does not hold the rules of a hosted game'];
}

function unknownIn(path: string, part: unknown, known: string[]): string[] {
  if (typeof part !== 'object' || part === null) return [];
  return Object.keys(part)
    .filter((field) => !known.includes(field))
    .map((field) => {
      const meant = known.find((name) => lettersOf(name) === lettersOf(field));
      return `${quoted(path + field)} is not a known field${meant ? ` (did you mean "${meant}"?)` : ''}`;
    });
}

const quoted = (path: string) => JSON.stringify(path);

/** The same for names that differ by case, an underscore, a plural, or swapped or doubled letters. */
const lettersOf = (name: string) => [...new Set(name.toLowerCase().match(/[a-rt-z]/g))].sort().join('');
