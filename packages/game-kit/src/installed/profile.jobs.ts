import type { ActionRefusal, Game } from '../game.js';
import { createRandom } from '../random.js';
import { copyOf, storable } from '../storable.js';
import type { Reward } from '../terms.js';
import { invalidInput } from './invalid-input.js';

type Fields = Record<string, unknown>;

/** A profile without its personal fields, and what it takes into a match. `fields` is null once it is retired. */
export interface Equipped {
  fields: Fields | null;
  loadout: unknown;
  level: number;
}

export function action(
  game: Game,
  call: { name: string; profile: Fields | null; input: unknown; nowMs: number; seed: string },
): ActionRefusal | (Equipped & { personal: Fields; costCents: number }) {
  const action = game.profile!.actions[call.name]!;
  const parsed = action.input.safeParse(call.input);
  if (!parsed.success) return invalidInput(parsed.error);
  const result = action.run(copyOf(call.profile), parsed.data, call.nowMs, createRandom(call.seed));
  if ('refused' in result) return { refused: result.refused, detail: result.detail };

  const costCents = result.costCents ?? 0;
  if (!Number.isSafeInteger(costCents)) throw new Error(`The action ${call.name} must cost whole cents.`);
  const whole = result.profile === null ? null : storableProfile(result.profile, `The action ${call.name}`);
  // A profile that cannot be shown must fail now, before it is stored.
  if (whole) present(game, { profile: whole, forOwner: true, nowMs: call.nowMs });
  const isPersonal = (field: string) => game.profile?.personal?.includes(field) ?? false;
  return {
    ...equip(game, whole && pick(whole, (field) => !isPersonal(field))),
    personal: pick(whole ?? {}, isPersonal),
    costCents,
  };
}

export function applyRewards(
  game: Game,
  call: { fields: Fields; rewards: Reward[]; nowMs: number },
): Equipped {
  const { fields, rewards, nowMs } = copyOf(call);
  const rewarded = rewards.reduce<object>(
    (profile, reward) => game.profile!.applyReward!(profile, reward, nowMs),
    fields,
  );
  return equip(game, storableProfile(rewarded, 'applyReward'));
}

export function present(game: Game, call: { profile: Fields; forOwner: boolean; nowMs: number }): Fields {
  const whole = copyOf(call.profile);
  const shown = game.profile?.present?.(whole, call.nowMs) ?? whole;
  return call.forOwner ? shown : pick(shown, (field) => !game.profile?.ownerOnly?.includes(field));
}

function equip(game: Game, fields: Fields | null): Equipped {
  const loadout = storable(fields && game.profile?.loadout(copyOf(fields)), 'The loadout');
  const level = loadout === null ? 0 : (game.opponents?.level(copyOf(loadout)) ?? 0);
  if (!Number.isFinite(level)) throw new Error(`It gave the level ${level}, which is not a number.`);
  return { fields, loadout, level };
}

/** A forgotten `return` in a game must not pass for a retired profile. */
function storableProfile(profile: unknown, giver: string): Fields {
  const fields = profile instanceof Promise ? null : storable(profile, 'The profile');
  if (typeof fields !== 'object' || fields === null || Array.isArray(fields)) {
    throw new Error(`${giver} must give the profile, as a plain object.`);
  }
  return fields as Fields;
}

function pick(fields: Fields, wanted: (field: string) => boolean): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([field]) => wanted(field)));
}
