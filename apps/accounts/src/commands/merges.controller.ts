import {
  accountsCalls,
  type AccountsEvent,
  findEvent,
  type InputOf,
  isRefusal,
  type MergeDecision,
  type MergeTerms,
  type Refusal,
} from '@duelog/contracts';
import { Views } from '@duelog/event-log';
import { EventStore, type Origin, type Outcome } from '@duelog/event-store';
import { Answers, decodeCursor, pageOf } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import { z } from 'zod';
import { noSuchMerge, termsOfMerge, termsOfUndoing } from '../domain/merges.js';
import { exists, type Player } from '../domain/player.js';
import { Erasables } from '../storage/erasables.js';
import { MERGED, playersView } from '../views/players.view.js';
import { noSuchPlayer, type PlayerContext, Players } from './players.js';

const cursorSchema = z.strictObject({ merge: z.string() });

/** Accounts decides who is one player, since it knows who can log in. Battles follows. */
@Controller()
export class MergesController {
  constructor(
    private readonly store: EventStore<AccountsEvent>,
    private readonly players: Players,
    private readonly erasables: Erasables,
    private readonly views: Views,
  ) {}

  @Answers(accountsCalls.merge)
  async merge({ fromId, intoId, reason, dryRun }: InputOf<typeof accountsCalls.merge>, origin: Origin) {
    const earlier = await this.store.recall(origin);
    if (earlier) return decisionIn(earlier);
    const termsFor = async (from: Player, load: PlayerContext['load']) => {
      const into = await load(intoId);
      return exists(from) && exists(into) ? termsOfMerge(uuid(), from, into, load) : noSuchPlayer();
    };
    if (dryRun) return undecided(await termsFor(await this.load(fromId), this.load));
    const outcome = await this.players.change(fromId, origin, async (from, { keep, load }) => {
      const terms = await termsFor(from, load);
      return isRefusal(terms)
        ? terms
        : [{ type: 'MergeOrdered', data: { ...terms, noteId: keep('note', reason) } }];
    });
    return decisionIn(outcome);
  }

  @Answers(accountsCalls.undoMerge)
  async undo({ mergeId, dryRun }: InputOf<typeof accountsCalls.undoMerge>, origin: Origin) {
    const earlier = await this.store.recall(origin);
    if (earlier) return decisionIn(earlier);
    const row = await this.views.collection(playersView).findOne({ $and: [MERGED, { 'merge.id': mergeId }] });
    if (!row) return noSuchMerge();
    if (dryRun) return undecided(await termsOfUndoing(mergeId, await this.load(row._id), this.load));
    const outcome = await this.players.change(row._id, origin, async (from, { load }) => {
      const data = await termsOfUndoing(mergeId, from, load);
      return isRefusal(data) ? data : [{ type: 'MergeWithdrawn', data }];
    });
    return decisionIn(outcome);
  }

  @Answers(accountsCalls.merges)
  async list({ limit, cursor }: InputOf<typeof accountsCalls.merges>) {
    const start = decodeCursor(cursor, cursorSchema);
    if (isRefusal(start)) return start;
    const players = this.views.collection(playersView);
    const rows = await players
      .find({ 'merge.id': { ...MERGED['merge.id'], ...(start.after && { $lt: start.after.merge }) } })
      .sort({ 'merge.id': -1 })
      .limit(limit + 1)
      .toArray();
    const page = pageOf(rows, limit, ({ merge }) => ({ merge: merge!.id }));
    const items = page.items.map(async ({ _id, nickname = null, merge }) => {
      const { id, intoId, noteId, at } = merge!;
      const [into, reason = ''] = await Promise.all([
        players.findOne({ _id: intoId }),
        this.erasables.textOf(noteId),
      ]);
      return {
        id,
        from: { id: _id, nickname },
        into: { id: intoId, nickname: into?.nickname ?? null },
        reason,
        at,
      };
    });
    return { ...page, items: await Promise.all(items) };
  }

  private readonly load = (playerId: string) => this.players.load(playerId);
}

function undecided(terms: MergeTerms | Refusal): MergeDecision | Refusal {
  return isRefusal(terms) ? terms : { ...terms, position: null };
}

function decisionIn(outcome: Outcome<AccountsEvent> | Refusal): MergeDecision | Refusal {
  if (isRefusal(outcome)) return outcome;
  const { events, position } = outcome;
  return { ...(findEvent(events, 'MergeOrdered') ?? findEvent(events, 'MergeWithdrawn')!), position };
}
