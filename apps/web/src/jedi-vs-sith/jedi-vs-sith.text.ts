import { translated } from '../language/language.js';

export const text = translated(
  {
    create: 'Create your character',
    name: 'Name',
    email: 'E-mail',
    emailHint: 'Only you can see it.',
    side: 'Side',
    sides: { jedi: 'Jedi', sith: 'Sith' },
    sideHints: {
      jedi: 'A sharper mind. Train before you meet a Sith: untrained, you lose.',
      sith: 'Stronger and harder to fell, from the first duel on.',
    },
    saberColor: 'Saber colour',
    colors: {
      blue: 'Blue',
      green: 'Green',
      purple: 'Purple',
      yellow: 'Yellow',
      orange: 'Orange',
      red: 'Red',
    },
    otherColor: 'Another colour',
    ignite: 'Ignite the saber',
    attack: 'Attack',
    defense: 'Defense',
    attributes: {
      hp: 'Hit points',
      strength: 'Strength',
      mental: 'Mental',
      foresight: 'Foresight',
      saberSkill: 'Saber skill',
      forceAffinity: 'Force affinity',
    },
    training: 'Training',
    train: 'Train',
    points: (count: number): string => (count === 1 ? '1 point' : `${count} points`),
    nextPoint: 'Next free point in',
    equipment: 'Equipment',
    lootHint: 'Win duels to find items. The best of each kind equips itself.',
    nothing: 'None',
    noneFound: 'Not found yet',
    kinds: {
      lightsaber: 'Lightsaber',
      'force-crystal': 'Force crystal',
      'healing-crystal': 'Healing crystal',
    },
    rarities: { common: 'Common', rare: 'Rare', 'ultra-rare': 'Ultra-rare' },
    retire: 'Retire character',
    retireWarning: (name: string) =>
      `${name} goes for good, with all levels, training and items. You can then create another.`,
    lacks: (count: number): string =>
      count === 1 ? 'You need 1 more point.' : `You need ${count} more points.`,
  },
  {
    create: 'Crie seu personagem',
    name: 'Nome',
    email: 'E-mail',
    emailHint: 'Só você pode vê-lo.',
    side: 'Lado',
    sides: { jedi: 'Jedi', sith: 'Sith' },
    sideHints: {
      jedi: 'Mente mais afiada. Treine antes de encarar um Sith: sem treino, você perde.',
      sith: 'Mais forte e mais difícil de derrubar, desde o primeiro duelo.',
    },
    saberColor: 'Cor do sabre',
    colors: {
      blue: 'Azul',
      green: 'Verde',
      purple: 'Roxo',
      yellow: 'Amarelo',
      orange: 'Laranja',
      red: 'Vermelho',
    },
    otherColor: 'Outra cor',
    ignite: 'Acender o sabre',
    attack: 'Ataque',
    defense: 'Defesa',
    attributes: {
      hp: 'Vida',
      strength: 'Força',
      mental: 'Mente',
      foresight: 'Previsão',
      saberSkill: 'Perícia com sabre',
      forceAffinity: 'Afinidade com a Força',
    },
    training: 'Treino',
    train: 'Treinar',
    points: (count) => (count === 1 ? '1 ponto' : `${count} pontos`),
    nextPoint: 'Próximo ponto grátis em',
    equipment: 'Equipamento',
    lootHint: 'Vença duelos para achar itens. O melhor de cada tipo é equipado sozinho.',
    nothing: 'Nenhum',
    noneFound: 'Ainda não encontrado',
    kinds: {
      lightsaber: 'Sabre de luz',
      'force-crystal': 'Cristal da Força',
      'healing-crystal': 'Cristal de cura',
    },
    rarities: { common: 'Comum', rare: 'Raro', 'ultra-rare': 'Ultrarraro' },
    retire: 'Aposentar personagem',
    retireWarning: (name) =>
      `${name} some para sempre, com os níveis, o treino e os itens. Depois você pode criar outro.`,
    lacks: (count) => (count === 1 ? 'Falta 1 ponto.' : `Faltam ${count} pontos.`),
  },
);

/** Another game's items keep their own names. */
export function describeItem({ kind, rarity }: { kind: string; rarity: string }): string {
  const names = new Map(Object.entries({ ...text.kinds, ...text.rarities }));
  return `${names.get(kind) ?? kind} · ${names.get(rarity) ?? rarity}`;
}
