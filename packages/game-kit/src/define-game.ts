import type { Action, ActionRefusal, Game, GameDefinition, LogEntry } from './game.js';
import { hasBot, isHosted } from './play.js';
import { poolsSchema } from './pools.js';
import type { Random } from './random.js';
import type { TurnRules } from './turns/rules.js';

const GAME_ID = /^[a-z][a-z0-9-]{0,39}$/;
const MEDIA_TYPE = /^[\w.+-]+\/[\w.+-]+$/;
const MAX_NAME_LENGTH = 100;
const MAX_MATCH_SECONDS = 365 * 24 * 60 * 60;
const REQUIRED_HOOKS = ['setup', 'toMove', 'play', 'result', 'view'] as const;
const OPTIONAL_HOOKS = ['refuse', 'legalMoves', 'bot', 'claimsDraw', 'flagResult'] as const;

/** Checks a game's definition and fills in its defaults. `unknownFieldsOf` names the fields that it ignores. */
export function defineGame<
  Profile extends object = object,
  Loadout = null,
  Entry extends LogEntry = LogEntry,
  State = unknown,
  Move = unknown,
  View = unknown,
>(
  definition: GameDefinition<Profile, Loadout, Entry, State, Move, View>,
): Game<Profile, Loadout, Entry, State, Move, View> {
  const game = {
    ...definition,
    rulesVersion: definition.rulesVersion ?? 1,
    draws: definition.draws ?? !definition.resolve,
    results: definition.results ?? 'players',
  };
  const fault =
    faultOf(game) ?? (isHosted(game) ? faultOfTurns(game, game.turns!) : undefined) ?? faultOfPools(game);
  if (fault) throw new Error(`The game ${JSON.stringify(game.id)} is not valid: ${fault}.`);
  return game;
}

/** Nobody would await it, so its failure would end the process. */
function asyncFunctionIn({ earlierRules = {}, profile, opponents, ...game }: Game): string | undefined {
  const parts = [
    game,
    profile,
    opponents,
    ...[game, ...Object.values(earlierRules)].flatMap(({ turns }) => [turns, turns?.notation]),
    ...Object.values(earlierRules),
    ...Object.values(profile?.actions ?? {}),
  ];
  const members = parts.flatMap((part): [string, unknown][] => Object.entries(part ?? {}));
  return members.find(
    ([, value]) => typeof value === 'function' && value.constructor.name === 'AsyncFunction',
  )?.[0];
}

function faultOf(game: Game): string | undefined {
  if (typeof game.id !== 'string' || !GAME_ID.test(game.id)) {
    return 'an id is a lower-case letter and up to 39 more letters, digits or hyphens';
  }
  if (game.id === 'overall') return '"overall" names the board of all games; choose another id';
  if (typeof game.name !== 'string' || game.name.trim() === '') return 'it needs a name';
  if (game.name.length > MAX_NAME_LENGTH || /\p{Cc}/u.test(game.name)) {
    return `a name is one line of at most ${MAX_NAME_LENGTH} characters`;
  }
  const { matchSeconds = 1 } = game;
  if (!Number.isInteger(matchSeconds) || matchSeconds < 1 || matchSeconds > MAX_MATCH_SECONDS) {
    return `matchSeconds is a whole number from 1 to ${MAX_MATCH_SECONDS}`;
  }
  if (game.results !== 'players' && game.results !== 'referee') return 'results is "players" or "referee"';
  if (!Number.isInteger(game.rulesVersion) || game.rulesVersion < 1) {
    return 'rulesVersion is a whole number from 1';
  }
  if (typeof game.draws !== 'boolean') return 'draws is true or false';
  if (typeof (game.directMatches ?? true) !== 'boolean') return 'directMatches is true or false';
  const asynchronous = asyncFunctionIn(game);
  if (asynchronous) return `${asynchronous} is async, but a game's functions must give their answer at once`;
  if (game.bot && !game.resolve && !isHosted(game))
    return 'a bot cannot report results, so the game needs resolve or turns';
  if (game.resolve && game.turns?.setup !== undefined) return 'a game has either resolve or turns';
  if (game.profile && game.profileFrom !== undefined) return 'a game has either profile or profileFrom';
  if (game.profile && typeof game.profile.loadout !== 'function') return 'a profile needs a loadout function';
  for (const [name, action] of Object.entries(game.profile?.actions ?? {})) {
    if (typeof action.input?.safeParse !== 'function' || typeof action.run !== 'function') {
      return `the action "${name}" needs a zod schema as its input, and a run function`;
    }
  }
  return undefined;
}

function faultOfTurns(game: Game, turns: TurnRules): string | undefined {
  const given = OPTIONAL_HOOKS.filter((name) => turns[name] !== undefined);
  const missing = [...REQUIRED_HOOKS, ...given].find((name) => typeof turns[name] !== 'function');
  if (missing) return `turns.${missing} must be a function`;
  if (typeof turns.move?.safeParse !== 'function') return 'turns.move must be a zod schema';
  if (turns.claimsDraw && !game.draws) return 'turns.claimsDraw needs draws: true';
  if (turns.bot && !hasBot(game))
    return 'turns.bot needs a loadout to play with: give the game a bot(random) too';
  if (!turns.notation) return undefined;
  if (typeof turns.notation.write !== 'function') return 'turns.notation.write must be a function';
  const { mediaTypes } = turns.notation;
  if (!Array.isArray(mediaTypes) || !mediaTypes.every((type) => MEDIA_TYPE.test(String(type))))
    return 'turns.notation.mediaTypes is a list such as ["text/plain"]';
  return undefined;
}

function faultOfPools(game: Game): string | undefined {
  const { data: pools = [], error } = poolsSchema.safeParse(game.pools ?? []);
  const [issue] = error?.issues ?? [];
  if (issue) return `${['pools', ...issue.path].join('.')}: ${issue.message}`;
  const wantsBot = pools.some(({ botAfterSeconds }) => botAfterSeconds !== undefined);
  return wantsBot && !hasBot(game) ? 'botAfterSeconds needs a bot' : undefined;
}

/** Tells what `defineGame` returned from a module's other exports, even if another copy of the kit made it. */
export function isGame(value: unknown): value is Game {
  return (
    typeof value === 'object' &&
    value !== null &&
    ['id', 'rulesVersion', 'draws', 'results'].every((field) => field in value)
  );
}

/** Gives `run` the type of its `input` schema. */
export function defineAction<Profile, Input>(action: {
  input: Action<Profile, Input>['input'];
  run(
    profile: Profile | null,
    input: Input,
    nowMs: number,
    random: Random,
  ): ReturnType<Action<Profile>['run']>;
}): Action<Profile, Input> {
  return action;
}

export function refuseAction(code: string, detail: string): ActionRefusal {
  return { refused: code, detail };
}
