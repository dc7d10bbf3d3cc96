import { defineAction, type ProfileRules, refuseAction, z } from '@duelog/game-kit';
import {
  type Creature,
  type Lineup,
  MAX_ID_LENGTH,
  MAX_TEAM_SIZE,
  priceCents,
  withPrice,
} from './creature.js';

/** Holds whole creatures and what they cost, so that a new catalogue takes nothing from their owner. */
export interface Team {
  members: { creature: Creature; paidCents: number }[];
}

const stefamonId = z.string().min(1).max(MAX_ID_LENGTH);

const findMember = (team: Team | null, id: string) =>
  team?.members.find(({ creature }) => creature.id === id);

const buyFrom = (catalogue: readonly Creature[]) =>
  defineAction({
    input: z.strictObject({ stefamonId }),
    run(team: Team | null, input) {
      const members = team?.members ?? [];
      const creature = catalogue.find(({ id }) => id === input.stefamonId);
      if (!creature) return refuseAction('not_found', `The catalogue has no StefaMon ${input.stefamonId}.`);
      if (findMember(team, creature.id)) {
        return refuseAction('already_owned', `You already own ${creature.name}. Choose another.`);
      }
      if (members.length >= MAX_TEAM_SIZE) {
        return refuseAction('team_full', `A team holds at most ${MAX_TEAM_SIZE} StefaMons. Sell one first.`);
      }
      const paidCents = priceCents(creature);
      return { profile: { members: [...members, { creature, paidCents }] }, costCents: paidCents };
    },
  });

const sell = defineAction({
  input: z.strictObject({ stefamonId }),
  run(team: Team | null, input) {
    const sold = findMember(team, input.stefamonId);
    if (!team || !sold) return refuseAction('not_found', `You do not own StefaMon ${input.stefamonId}.`);
    const members = team.members.filter((member) => member !== sold);
    return { profile: { members }, costCents: -sold.paidCents };
  },
});

const order = defineAction({
  input: z.strictObject({ stefamonIds: z.array(stefamonId).max(MAX_TEAM_SIZE) }),
  run(team: Team | null, { stefamonIds }) {
    const ownedIds = team?.members.map(({ creature }) => creature.id) ?? [];
    if (stefamonIds.length !== ownedIds.length || !ownedIds.every((id) => stefamonIds.includes(id))) {
      return refuseAction(
        'invalid_request',
        `stefamonIds must list each StefaMon that you own, once: ${JSON.stringify(ownedIds)} in any order.`,
      );
    }
    return { profile: { members: stefamonIds.flatMap((id) => findMember(team, id) ?? []) } };
  },
});

export function teamRules(catalogue: readonly Creature[]): ProfileRules<Team, Lineup> {
  return {
    actions: { buy: buyFrom(catalogue), sell, order },
    loadout: ({ members }) => (members.length > 0 ? { team: members.map(({ creature }) => creature) } : null),
    present: ({ members }) => ({ team: members.map(({ creature }) => withPrice(creature)) }),
  };
}
