import type { z } from 'zod';
import type { Pool } from './pools.js';
import type { Random } from './random.js';
import type { Result, Reward, Side } from './terms.js';
import type { TurnRules } from './turns/rules.js';

export type Language = 'en' | 'pt-BR';

/** One line of a battle's log. Its sentence is rendered when it is read, so it holds facts only. */
export interface LogEntry {
  type: string;
  side: Side;
}

export interface Fighter<Loadout> {
  loadout: Loadout;
  bot: boolean;
}

export type Fighters<Loadout> = readonly [Fighter<Loadout>, Fighter<Loadout>];

/** A broken rule. The API answers 409 with this code, or 404 for `not_found` and 400 for `invalid_request`. */
export interface ActionRefusal {
  refused: string;
  detail: string;
}

export interface ActionResult<Profile> {
  /** The profile after the action. `null` retires it: rewards still on their way are then dropped. */
  profile: Profile | null;
  /** Whole cents to take from the wallet; below zero for a refund. */
  costCents?: number;
}

export interface Action<Profile, Input = unknown> {
  input: z.ZodType<Input>;
  /** Duelog always gives `random`, with a new seed each time. */
  run(
    profile: Profile | null,
    input: Input,
    nowMs: number,
    random?: Random,
  ): ActionResult<Profile> | ActionRefusal;
}

/** What a player owns in a game. A profile is a plain JSON object, and `null` until an action makes one. */
export interface ProfileRules<Profile, Loadout> {
  actions: Record<string, Action<Profile>>;
  /** What the profile takes into a match, or `null` if it cannot play. It is not given the personal fields. */
  loadout(profile: Profile): Loadout | null;
  /** Called with each reward. It is not given the personal fields. */
  applyReward?(profile: Profile, reward: Reward, nowMs: number): Profile;
  /** The profile as the API shows it. The default is the profile itself. */
  present?(profile: Profile, nowMs: number): Record<string, unknown>;
  /** Fields kept out of events, and erased with the profile or the player. */
  personal?: readonly string[];
  /** Fields of the presented profile that only its owner sees. */
  ownerOnly?: readonly string[];
}

/** Everything that decides a battle. Keep each released version, so that old battles verify. */
export interface BattleRules<
  Loadout,
  Entry extends LogEntry,
  State = unknown,
  Move = unknown,
  View = unknown,
> {
  /** Hosts the match, move by move. A game with neither this nor `resolve` has its results reported. */
  turns?: TurnRules<Loadout, State, Move, View>;
  /** Fights the battle at once. */
  resolve?(fighters: Fighters<Loadout>, random: Random): { result: Result; log: Entry[] };
  /** Draws the rewards, with the generator as `resolve` left it. */
  rewards?(fighters: Fighters<Loadout>, result: Result, random: Random): Reward[];
}

export interface Scene<Loadout> {
  /** The sides' nicknames. */
  names: readonly [string, string];
  loadouts: readonly [Loadout, Loadout];
  language: Language;
}

export interface GameDefinition<
  Profile,
  Loadout,
  Entry extends LogEntry,
  State = unknown,
  Move = unknown,
  View = unknown,
> extends BattleRules<Loadout, Entry, State, Move, View> {
  id: string;
  name: string;
  /** Raise it when `turns`, `resolve` or `rewards` changes, and move the old ones to `earlierRules`. Default 1. */
  rulesVersion?: number;
  earlierRules?: Record<number, BattleRules<Loadout, Entry>>;
  /** Whether a match can be drawn. Default: yes, unless the game has `resolve`. */
  draws?: boolean;
  /** Who may report a win. With `referee`, players can only concede. Default `players`. */
  results?: 'players' | 'referee';
  /** With `false`, a player cannot start a match against another, but must challenge or queue. A hosted game is always so. */
  directMatches?: boolean;
  /** How long a match waits for its result, or a table with no clock for a move. Default: `DUELOG_MATCH_SECONDS`. */
  matchSeconds?: number;
  /** The ways to play it. The first is the default. */
  pools?: readonly Pool[];
  /** The id of another game, whose profile and loadout this one plays with, and whose `applyReward` it feeds. */
  profileFrom?: string;
  /** Without it or `profileFrom`, every player can play, with the loadout `null`. */
  profile?: ProfileRules<Profile, Loadout>;
  /** Draws random opponents among the `nearest` in level. Without it, any opponent is as likely. */
  opponents?: { nearest: number; level(loadout: Loadout): number };
  /** Draws the bot's loadout. Only a hosted game with no profile has a bot without it. */
  bot?(random: Random): Loadout;
  /** The sentence for a log entry. */
  describe?(entry: Entry, scene: Scene<Loadout>): string;
  /** Read-only things that actions refer to, such as a shop's stock. */
  catalogue?: readonly object[];
  /** A loadout for `duelog check-game` to try. Needed if the game has a profile and no bot. */
  sampleLoadout?(random: Random): Loadout;
}

export interface Game<
  Profile = object,
  Loadout = unknown,
  Entry extends LogEntry = LogEntry,
  State = unknown,
  Move = unknown,
  View = unknown,
> extends GameDefinition<Profile, Loadout, Entry, State, Move, View> {
  rulesVersion: number;
  draws: boolean;
  results: 'players' | 'referee';
}
