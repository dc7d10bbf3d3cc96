import {
  amendmentCalls,
  type BattlesEvent,
  correctionRebuildId,
  findEvent,
  type InputOf,
  isRefusal,
  type Refusal,
  refuse,
} from '@duelog/contracts';
import { Views } from '@duelog/event-log';
import { done, EventStore, type Origin, type Outcome } from '@duelog/event-store';
import { Answers, decodeCursor, pageOf } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import { z } from 'zod';
import {
  correctedIn,
  correctReason,
  type Mark,
  refuseScorer,
  restoreMatches,
  stillPlaying,
  voidMatches,
} from '../domain/corrections.js';
import { type Match, matchStream, playerIdsOf, statusOf } from '../domain/match.js';
import { AllMatches } from '../queries/all-matches.js';
import { MatchRecords, noSuchMatch } from '../queries/match-records.js';
import { MergedPlayers } from '../queries/merged-players.js';
import { voidsView } from '../views/amendments.view.js';
import { LongCorrections, planOf } from './long-corrections.js';

type VoidRequest = InputOf<typeof amendmentCalls.voidMatches>;

const cursorSchema = z.strictObject({ void: z.int() });

@Controller()
export class VoidsController {
  constructor(
    private readonly store: EventStore<BattlesEvent>,
    private readonly views: Views,
    private readonly matches: AllMatches,
    private readonly records: MatchRecords,
    private readonly merged: MergedPlayers,
    private readonly long: LongCorrections,
  ) {}

  @Answers(amendmentCalls.voidMatches)
  async void(request: VoidRequest, origin: Origin) {
    const { only, reason, dryRun } = request;
    // A retry must not void the matches that were played since.
    const earlier = await this.store.recall(origin);
    if (earlier) return this.voidAnswer(earlier);
    const ended = await this.endedMatchesOf(request);
    if (isRefusal(ended)) return ended;
    const allowed = only && new Set(only);
    const matchIds = allowed ? ended.filter((id) => allowed.has(id)) : ended;
    if (dryRun) {
      const plan = planOf([{ type: 'MatchesCorrected', data: { matchIds, result: null } }]);
      return { voided: matchIds.length, rebuildId: null, ...plan };
    }
    const correction = { matchIds, reason, mark: { voidId: uuid() }, decide: voidMatches };
    return this.voidAnswer(await this.long.commit(correction, origin));
  }

  @Answers(amendmentCalls.undoVoid)
  async undo({ voidId, reason, dryRun }: InputOf<typeof amendmentCalls.undoVoid>, origin: Origin) {
    const found = await this.find(voidId);
    if (isRefusal(found)) return found;
    const { matchIds, positions } = found;
    const matches = await this.long.load(matchIds);
    const aliases = await this.merged.around(matches.flatMap(playerIdsOf));
    const decide = (some: Match[], mark: Mark) =>
      restoreMatches(some, ({ position }) => positions.includes(position), aliases, mark);
    if (dryRun) {
      const planned = decide(matches, {});
      return { restored: correctedIn(planned).length, rebuildId: null, ...planOf(planned) };
    }
    const last = await this.long.commit({ matchIds, reason, mark: { voidId }, decide }, origin);
    if (isRefusal(last)) return last;
    return { restored: await this.long.countUpTo(last), rebuildId: correctionRebuildId(last.position) };
  }

  @Answers(amendmentCalls.correctReason)
  async correctReason({ target, reason }: InputOf<typeof amendmentCalls.correctReason>, origin: Origin) {
    if ('matchId' in target) {
      const outcome = await this.store.execute(origin, async ({ load }) => {
        const match = await load(matchStream, target.matchId);
        const events = match ? correctReason(match, target.index) : noSuchMatch();
        return isRefusal(events) ? events : { events, attachment: { reason } };
      });
      return done(outcome);
    }
    const found = await this.find(target.voidId);
    if (isRefusal(found)) return found;
    const decide = (matches: Match[]): BattlesEvent[] => {
      const matchIds = matches.map(({ terms }) => terms.matchId);
      return [{ type: 'ReasonCorrected', data: { matchIds, positions: found.positions, ...target } }];
    };
    return done(await this.long.commit({ matchIds: found.matchIds, reason, mark: {}, decide }, origin));
  }

  @Answers(amendmentCalls.listVoids)
  async list({ limit, cursor }: InputOf<typeof amendmentCalls.listVoids>) {
    const start = decodeCursor(cursor, cursorSchema);
    if (isRefusal(start)) return start;
    const rows = await this.views
      .collection(voidsView)
      .find(
        { position: { $lt: start.after?.void ?? Infinity } },
        { sort: { position: -1 }, limit: limit + 1 },
      )
      .toArray();
    const page = pageOf(rows, limit, ({ position }) => ({ void: position }));
    const items = page.items.map(async ({ _id: id, matches, reasonAt, at, undoneAt }) => {
      const { reason = '' } = await this.records.attachmentAt(reasonAt);
      return { id, matches, reason, at, undoneAt };
    });
    return { ...page, items: await Promise.all(items) };
  }

  private async find(voidId: string): Promise<{ matchIds: string[]; positions: number[] } | Refusal> {
    const row = await this.views.collection(voidsView).findOne({ _id: voidId });
    if (!row) return refuse('not_found', 'No void has this id. GET /api/admin/voids lists them.');
    const { log } = this.store;
    await log.refreshHead();
    const commits = await Promise.all(row.positions.map((position) => log.read(position - 1, 1)));
    const matchIds = new Set(commits.flat().flatMap(({ events }) => correctedIn(events)));
    return { matchIds: [...matchIds], positions: row.positions };
  }

  private async endedMatchesOf({ target, onlyRecorded }: VoidRequest): Promise<string[] | Refusal> {
    if ('matchId' in target) {
      const { state: match } = await this.store.load(matchStream, target.matchId);
      if (!match) return noSuchMatch();
      const refusal = refuseScorer(match, onlyRecorded) ?? (match.ending ? undefined : stillPlaying());
      return refusal ?? (statusOf(match) === 'ended' ? [target.matchId] : []);
    }
    if (onlyRecorded) return refuse('forbidden', 'A scorer voids one match at a time. Give matchId.');
    const filter = {
      playerIds: await this.merged.filterFor(target.playerId),
      status: 'ended' as const,
      endedAt: { $gte: target.since ?? '' },
    };
    return (await this.matches.collection())
      .find(filter, { projection: { _id: 1 } })
      .map(({ _id }) => _id)
      .toArray();
  }

  private async voidAnswer(last: Outcome<BattlesEvent> | Refusal) {
    if (isRefusal(last)) return last;
    return {
      voided: await this.long.countUpTo(last),
      voidId: findEvent(last.events, 'MatchesCorrected')?.voidId,
      rebuildId: correctionRebuildId(last.position),
    };
  }
}
