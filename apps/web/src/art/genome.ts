import type { Creature } from '@duelog/games/stefamon/creature';

/** A name that suggests a build or an element gets it. Any other name draws one by its hash. */
const BUILDS = {
  snail: /snail|scrollop|clam|barnac|shell/,
  turtle: /toise|urtle|back$|dome|artle$|drillo|keep/,
  bird: /owl|jay|crow|gull|lark|finch|heron|quill|allow/,
  fish: /whale|orca|tadpole|fin$|erel|wisp$|levia/,
  bug: /moth|bee$|bug|mantis|wing|larva|addle/,
  crab: /crab|scuttle/,
  octopus: /pus$|ink(?!f)|wisp|mist|lore|purr/,
  serpent: /serpent|drake|lisk|noodle|ierm|newt|mander/,
  beast: /fox|wolf|boar|hog|yak|odon|tusk|saur|taur|stoat|rat$|ret$|fang|gator|horn|hare|runner|cuss/,
  golem: /bastion|baobab|plate|hide|mail|helm|moss$|oss$|cairn|jaw|bract|rus$/,
  sprite: /let$|ling|drip|pip|imp|berry|net$|toad|maw/,
};

const ELEMENTS = {
  fire: /cinder|flare|tinder|ember|slag|magma|sizzle|scorch|kiln|solar|blast|boom|meteor/,
  leaf: /moss|berry|acorn|baobab|bramble|thorn|bract|oak|twig|fern|burr|husk|mire|pummelo/,
  water: /dew|rill|puddle|abyss|coral|geyser|torrent|skim|polly|clam|barnac|dartle/,
  spark: /volt|storm|spark|plasma|fulgur|crackle|zig|thund|fizz|flicker|lantern|glint|dash/,
  stone: /cairn|iron|rust|shale|cobble|mount|dune|crag|quake|pebble|basalt|anvil|flint|fort|rampart/,
  frost: /sleet|glaci|tundr|auror|zephyr|gust|breez|squall|mist|hush/,
  dream: /dream|chemist|rune|glyph|ora|augur|fable|riddle|cipher|sage|moon|nova|comet|ponder|puzz|doze/,
};

export type Build = keyof typeof BUILDS;
export type Element = keyof typeof ELEMENTS;

const HUES: Record<Element, [hue: number, saturation: number]> = {
  fire: [14, 92],
  leaf: [108, 52],
  water: [205, 80],
  spark: [46, 95],
  stone: [28, 26],
  frost: [178, 58],
  dream: [290, 68],
};

export interface Genome {
  build: Build;
  element: Element;
  colors: { skin: string; shade: string; belly: string; accent: string; aura: string };
  crest: number;
  ears: number;
  marks: number;
  mouth: number;
  eyes: number;
  size: number;
  /** Above 1 it is squat, below 1 lanky. */
  girth: number;
  fierce: boolean;
  bookish: boolean;
  armored: boolean;
  swift: boolean;
  mighty: boolean;
}

/** FNV-1a with a final mix, so that names one letter apart look unrelated. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (const letter of text) hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  return (hash ^ (hash >>> 13)) >>> 0;
}

function suggestedBy<Kind extends string>(name: string, hints: Record<Kind, RegExp>, draw: number): Kind {
  const kinds = Object.keys(hints) as Kind[];
  return kinds.find((kind) => hints[kind].test(name)) ?? (kinds[draw % kinds.length] as Kind);
}

/** How a creature looks. It follows from the name and attributes alone, so any catalogue gets pictures. */
export function genomeOf(creature: Creature): Genome {
  const name = creature.name.toLowerCase();
  const draw = (gene: string, choices: number) => hashOf(`${gene}/${name}`) % choices;
  const element = suggestedBy(name, ELEMENTS, draw('element', 1_000));
  const [baseHue, saturation] = HUES[element];
  const spread = element === 'spark' ? 8 : 22;
  const hue = baseHue - spread + draw('hue', 2 * spread);
  const lightness = 58 + draw('lightness', 12);
  return {
    build: suggestedBy(name, BUILDS, draw('build', 1_000)),
    element,
    colors: {
      skin: `hsl(${hue} ${saturation}% ${lightness}%)`,
      shade: `hsl(${hue - 10} ${saturation - 8}% ${lightness - 15}%)`,
      belly: `hsl(${hue + 14} ${Math.min(100, saturation + 20)}% 90%)`,
      accent: `hsl(${hue + 70 + draw('accent', 220)} 72% 70%)`,
      aura: `hsl(${hue} ${saturation}% 60%)`,
    },
    crest: draw('crest', 4),
    ears: draw('ears', 4),
    marks: draw('marks', 4),
    mouth: draw('mouth', 3),
    eyes: draw('eyes', 3),
    size: 0.78 + 0.22 * Math.min(1, Math.sqrt(creature.life / 250)),
    girth: 0.93 + draw('girth', 15) / 100,
    fierce: creature.attack >= 65,
    bookish: creature.intelligence >= 72,
    armored: creature.defense >= 66,
    swift: creature.speed >= 70,
    mighty: creature.power >= 70,
  };
}
