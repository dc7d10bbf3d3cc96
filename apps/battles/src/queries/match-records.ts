import {
  battlesCalls,
  type BattlesEvent,
  formatCents,
  type InputOf,
  type MatchRecord,
  type Refusal,
  refuse,
  startingRecord,
} from '@duelog/contracts';
import { EventStore } from '@duelog/event-store';
import { Answers } from '@duelog/service-kit';
import { Controller, Injectable } from '@nestjs/common';
import { settleBy } from '../domain/disputes.js';
import { type Attachment, type Match, matchStream, resultOf, statusOf, verdictsOf } from '../domain/match.js';

export function noSuchMatch(): Refusal {
  return refuse('not_found', 'There is no match with this id.');
}

/** Puts a match together from its commits and their attachments. */
@Injectable()
export class MatchRecords {
  constructor(private readonly store: EventStore<BattlesEvent>) {}

  /** The match as it is now, or as the commit at `upTo` left it. */
  async find(matchId: string, upTo?: number): Promise<MatchRecord | Refusal> {
    return this.recordOf((await this.store.load(matchStream, matchId, upTo)).state);
  }

  async findAsOf(matchId: string, position: number | undefined): Promise<MatchRecord | Refusal> {
    return this.recordOf((await this.store.loadAsOf(matchStream, matchId, position)).state);
  }

  async attachmentAt(position: number, options?: { stored: boolean }): Promise<Attachment> {
    try {
      return ((await this.store.log.attachmentAt(position, options)) as Attachment | null | undefined) ?? {};
    } catch (error) {
      // One that was tampered with must not hide its match. Verification reports it.
      if (error instanceof SyntaxError) return {};
      throw error;
    }
  }

  private async recordOf(match: Match | null): Promise<MatchRecord | Refusal> {
    if (!match) return noSuchMatch();
    const { terms, ending, reports, settlement, attachedAt } = match;
    const positions = new Set([
      ...Object.values(attachedAt),
      ...match.corrections.map(({ reasonAt }) => reasonAt),
    ]);
    const attached = new Map(
      await Promise.all([...positions].map(async (at) => [at, await this.attachmentAt(at)] as const)),
    );
    const start = attached.get(attachedAt.start) ?? {};
    const status = statusOf(match);
    const unrankedReason =
      terms.unrankedReason ?? (status === 'aborted' || status === 'voided' ? status : null);
    const record = startingRecord(terms, start.loadouts);
    const side = (index: 0 | 1) => ({
      ...record.sides[index],
      ...(ending && { loadout: start.loadouts?.[index] ?? null }),
      report: reports[index],
    });
    return {
      ...record,
      status,
      abortReason: status === 'aborted' ? (ending?.abortReason ?? null) : null,
      endReason: ending?.endReason ?? null,
      ranked: unrankedReason === null,
      unrankedReason,
      sides: [side(0), side(1)],
      recorded: ending?.recorded ?? false,
      result: resultOf(match),
      originalResult: verdictsOf(match).length > 0 ? (ending?.result ?? null) : null,
      rewards: ((settlement ?? ending)?.rewards ?? []).map(({ cents, ...reward }) =>
        cents === undefined ? reward : { ...reward, coins: formatCents(cents) },
      ),
      seed: ending ? terms.seed : null,
      log: start.log ?? [],
      data: attached.get(attachedAt.data)?.data ?? null,
      privateData: attached.get(attachedAt.privateData)?.privateData ?? null,
      externalId: start.externalId ?? null,
      corrections: match.corrections.map(({ result, at, reasonAt, voidId, previous }, index) => ({
        type: previous ? 'edit' : result === null ? 'void' : 'result',
        result,
        reason: attached.get(reasonAt)?.reason ?? '',
        at,
        ...(voidId && { voidId }),
        ...(previous && { previous }),
        ...(index === 0 &&
          settlement && {
            concededBy: settlement.concededBy,
            reason: `Side ${settlement.concededBy} conceded the dispute`,
          }),
      })),
      confirmBy: ending ? null : match.confirmBy,
      endedAt: ending?.endedAt ?? null,
      settleBy: settleBy(match),
    };
  }
}

@Controller()
export class MatchRecordController {
  constructor(private readonly records: MatchRecords) {}

  @Answers(battlesCalls.match)
  match({ matchId, asOf }: InputOf<typeof battlesCalls.match>) {
    return this.records.findAsOf(matchId, asOf?.battles);
  }
}
