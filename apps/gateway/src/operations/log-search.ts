import {
  callTo,
  type EventSearch,
  type Heads,
  isRefusal,
  type LogName,
  LOGS,
  MAX_COMMITS_PER_SEARCH,
  ownerOf,
  type PageRequest,
  systemCalls,
} from '@duelog/contracts';
import { decodeCursor, encodeCursor } from '@duelog/service-kit';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { invalidField, Problem } from '../problems/problem.js';
import type { ApiRequest } from '../routing/api-request.js';
import { Services } from '../services/services.js';
import { Statuses } from '../services/statuses.js';
import { mergeNewestFirst, type Searched } from './merge-events.js';

export const SHORT_PAGES = `A page searches up to ${MAX_COMMITS_PER_SEARCH.toLocaleString('en')} commits of each log, so it can be short or empty and still have a nextCursor.`;

const position = z.int().min(0);
const marksSchema = z.partialRecord(z.enum(LOGS), position);
const cursorSchema = z.strictObject({
  points: z.partialRecord(z.enum(LOGS), z.tuple([position, position])),
  heads: marksSchema,
});

/** Searches several logs backwards, as one. */
@Injectable()
export class LogSearch {
  constructor(
    private readonly services: Services,
    private readonly statuses: Statuses,
  ) {}

  async page(
    wanted: LogName[],
    filter: EventSearch['filter'],
    { limit, cursor, since }: PageRequest & { since?: string },
    request: ApiRequest,
  ) {
    const [resumed, known] = [decodeCursor(cursor, cursorSchema), decodeCursor(since, marksSchema)];
    if (isRefusal(resumed)) throw Problem.from(resumed);
    if (isRefusal(known))
      throw invalidField('since', 'Send the latest of an earlier answer, as it was given');

    const logs = wanted.filter((log) => this.services.isDeployed(ownerOf(log)));
    const heads = resumed.after?.heads ?? (await this.headsOf(logs));
    const searches = logs.map(async (log): Promise<Searched> => {
      const from = resumed.after?.points[log] ?? [heads[log] ?? 0, 0];
      const search = { log, filter, from, after: known.after?.[log] ?? 0, limit: limit + 1 };
      const isDone = from[0] <= search.after;
      return {
        log,
        from,
        ...(isDone
          ? { found: [] }
          : await this.services.ask(callTo(ownerOf(log), systemCalls.events), search, request)),
      };
    });
    const { items, points } = mergeNewestFirst(await Promise.all(searches), limit);
    return { items, nextCursor: points && encodeCursor({ points, heads }), latest: encodeCursor(heads) };
  }

  private async headsOf(logs: LogName[]): Promise<Heads> {
    const headOf = (log: LogName) =>
      this.statuses.headOf(log).catch(() => {
        throw new Problem(
          'unavailable',
          `The ${ownerOf(log)} service does not answer. Try again shortly, or ask for another log.`,
        );
      });
    return Object.fromEntries(await Promise.all(logs.map(async (log) => [log, await headOf(log)] as const)));
  }
}
