import { type ActionRefusal, type ActionResult, defineAction, refuseAction, z } from '@duelog/game-kit';
import { type Character, findItem, newCharacter, trainingCost } from './character.js';
import { ATTRIBUTES, FORCE_SIDES } from './duelist.js';
import { ITEM_KINDS, RARITIES } from './items.js';
import { addPoints, nextPointAt } from './training-points.js';

const MAX_NAME_LENGTH = 60;
const MAX_EMAIL_LENGTH = 254;
const MAX_COLOR_LENGTH = 24;
const MAX_TYPED_LENGTH = 1_000;

const INVISIBLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/u;
const COLOR = /^(#[0-9a-f]{3}|#[0-9a-f]{6}|\p{L}[\p{L}\p{M} -]*)$/iu;

const text = (maxLength: number) =>
  z
    .string()
    // Before it is normalised, which can take quadratic time.
    .max(MAX_TYPED_LENGTH, { abort: true, error: `Give at most ${maxLength} characters` })
    .trim()
    .normalize()
    .min(1)
    .max(maxLength)
    .refine((value) => !INVISIBLE.test(value), 'Leave out line breaks and invisible characters');

const create = defineAction({
  input: z.strictObject({
    name: text(MAX_NAME_LENGTH),
    email: z.string().max(MAX_EMAIL_LENGTH, { abort: true }).check(z.email()),
    side: z.enum(FORCE_SIDES),
    saberColor: text(MAX_COLOR_LENGTH).refine(
      (color) => COLOR.test(color),
      'Give a colour in words, such as "green", or as "#22cc55"',
    ),
  }),
  run: (character: Character | null, identity, nowMs) =>
    character
      ? refuseAction('character_exists', 'You already have a character. Retire it to create another.')
      : { profile: newCharacter(identity, nowMs) },
});

function characterAction<Input>(
  input: z.ZodType<Input>,
  run: (character: Character, input: Input, nowMs: number) => ActionResult<Character> | ActionRefusal,
) {
  return defineAction<Character, Input>({
    input,
    run: (character, given, nowMs) =>
      character
        ? run(character, given, nowMs)
        : refuseAction('not_found', 'You have no character. Create one first.'),
  });
}

const retire = characterAction(z.strictObject({}), () => ({ profile: null }));

const train = characterAction(
  z.strictObject({ attribute: z.enum(ATTRIBUTES) }),
  (character, { attribute }, nowMs) => {
    const cost = trainingCost(character, attribute);
    const points = addPoints(character.points, -cost, nowMs);
    if (points.count < 0) {
      const nextAt = nextPointAt(character.points, nowMs);
      return refuseAction(
        'no_training_points',
        `Training ${attribute} costs ${cost} and you have ${points.count + cost}. ` +
          `Win a duel to earn a point${nextAt ? `, or wait until ${nextAt}` : ''}.`,
      );
    }
    const trainings = { ...character.trainings, [attribute]: character.trainings[attribute] + 1 };
    return { profile: { ...character, points, trainings } };
  },
);

export const itemSchema = z.strictObject({ kind: z.enum(ITEM_KINDS), rarity: z.enum(RARITIES) });

const equip = characterAction(itemSchema, (character, item) =>
  findItem(character, item)
    ? { profile: { ...character, equipment: { ...character.equipment, [item.kind]: item.rarity } } }
    : refuseAction('item_not_owned', `You own no ${item.rarity} ${item.kind}. Items are won in duels.`),
);

const unequip = characterAction(itemSchema.pick({ kind: true }), (character, { kind }) => ({
  profile: { ...character, equipment: { ...character.equipment, [kind]: null } },
}));

export const actions = { create, retire, train, equip, unequip };
