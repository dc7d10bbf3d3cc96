import { type AccountsEvent, isRefusal, type Refusal, refuse } from '@duelog/contracts';
import { decisionOf, EventStore, type Origin, type Outcome, type Verdict } from '@duelog/event-store';
import { Injectable } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import { exists, type Player, playerStream } from '../domain/player.js';
import { ledgerKeys } from '../domain/wallet.js';
import { type Erasable, erasableKey, Erasables } from '../storage/erasables.js';

export interface PlayerContext {
  nowMs: number;
  /** Gives text the id of an erasable document, which is stored if the decision stands. */
  keep: (kind: Erasable['kind'], text: string) => string;
  /** Another player, for a decision that concerns several. */
  load: (playerId: string) => Promise<Player>;
}

type Decide = (
  player: Player,
  means: PlayerContext,
) => Verdict<AccountsEvent> | Promise<Verdict<AccountsEvent>>;

export function noSuchPlayer(): Refusal {
  return refuse('not_found', 'There is no such player.');
}

/** Runs a decider against one player's stream, and stores the erasable documents that its events name. */
@Injectable()
export class Players {
  constructor(
    private readonly store: EventStore<AccountsEvent>,
    private readonly erasables: Erasables,
  ) {}

  async load(playerId: string, upTo?: number): Promise<Player> {
    return (await this.store.load(playerStream, playerId, upTo)).state;
  }

  async loadAsOf(playerId: string, asOf?: number | 'head'): Promise<Player> {
    return (await this.store.loadAsOf(playerStream, playerId, asOf)).state;
  }

  create(origin: Origin, decide: Decide): Promise<Outcome<AccountsEvent> | Refusal> {
    return this.execute(uuid(), { probablyNew: true }, origin, decide);
  }

  change(playerId: string, origin: Origin, decide: Decide): Promise<Outcome<AccountsEvent> | Refusal> {
    return this.execute(playerId, { probablyNew: false }, origin, (player, context) =>
      exists(player) ? decide(player, context) : noSuchPlayer(),
    );
  }

  private async execute(playerId: string, hint: { probablyNew: boolean }, origin: Origin, decide: Decide) {
    const inserted: string[] = [];
    let named: string[] = [];
    const outcome = await this.store.execute(origin, async (context) => {
      const player = await context.load(playerStream, playerId, hint);
      const kept: Erasable[] = [];
      const keep: PlayerContext['keep'] = (kind, text) => {
        const _id = uuid();
        kept.push({ _id, playerId, kind, text });
        return _id;
      };
      const load = (id: string) => context.load(playerStream, id);
      const verdict = await decide(player, { nowMs: context.nowMs, keep, load });
      if (isRefusal(verdict)) return verdict;

      const decision = decisionOf(verdict);
      const { events, keys = [] } = decision;
      named = kept.map(({ _id }) => _id);
      inserted.push(...named);
      if (kept.length > 0) await this.erasables.insert(kept, context.nowMs);
      return { ...decision, keys: [...keys, ...named.map(erasableKey), ...ledgerKeys(player, events)] };
    });
    // A try that lost a race has left documents that nothing names.
    const stands = !isRefusal(outcome) && !outcome.repeated;
    await this.erasables.erase(inserted.filter((id) => !(stands && named.includes(id))));
    return outcome;
  }
}
