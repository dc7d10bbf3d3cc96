import { Readable } from 'node:stream';
import {
  accountsCalls,
  battlesCalls,
  type Export,
  exportSchema,
  matchmakingCalls,
  MAX_PAGE_ITEMS,
  type PageRequest,
} from '@duelog/contracts';
import { Controller } from '@nestjs/common';
import { Downloads } from '../limits/downloads.js';
import { Matches } from '../matches/matches.js';
import { Challenges } from '../matchmaking/challenges.js';
import { Rankings } from '../rankings/rankings.js';
import { wholeList } from '../routing/pages.js';
import { defineRoutes, type RequestTo, Serves } from '../routing/route.js';
import { Services } from '../services/services.js';
import { Accounts } from './accounts.js';

type LongList = 'challenges' | 'ledger' | 'history' | 'matches';
type LongLists = { [Name in LongList]: AsyncIterable<Export[Name][number]> };

const routes = defineRoutes('Players', {
  exportMe: {
    method: 'GET',
    path: '/me/export',
    summary: 'Download all that Duelog holds about you',
    description: 'The moves of each hosted match are at GET /matches/{id}/moves.',
    callers: ['player'],
    answer: exportSchema,
  },
});

@Controller()
export class ExportRoutes {
  constructor(
    private readonly services: Services,
    private readonly accounts: Accounts,
    private readonly rankings: Rankings,
    private readonly challenges: Challenges,
    private readonly matches: Matches,
    private readonly downloads: Downloads,
  ) {}

  @Serves(routes.exportMe)
  async export(request: RequestTo<typeof routes.exportMe>) {
    const { playerId } = request.caller;
    const readMatches = async ({ limit, cursor }: PageRequest) => {
      const page = { playerId, limit: Math.min(limit, MAX_PAGE_ITEMS), cursor };
      const { items, nextCursor } = await this.services.ask(battlesCalls.listMatches, page, request);
      return { items: await this.matches.showList(items, request), nextCursor };
    };
    const [account, identities, profiles, standings, { ticket }, challenges, ledger, history, matches] =
      await Promise.all([
        this.accounts.forOwner(playerId, request),
        this.services.ask(accountsCalls.identities, { playerId }, request),
        this.services.ask(accountsCalls.profiles, { playerId }, request),
        this.rankings.standings({ playerId, by: 'score' }, request),
        this.services.ask(matchmakingCalls.seat, { playerId }, request),
        wholeList((page) => this.challenges.list({ playerId, ...page }, request)),
        wholeList((page) => this.services.ask(accountsCalls.ledger, { playerId, ...page }, request)),
        wholeList((page) => this.rankings.history({ playerId, ...page }, request)),
        wholeList(readMatches),
      ]);
    const facts = { exportedAt: new Date().toISOString(), account, identities, profiles, standings, ticket };
    const body = Readable.from(exportText(facts, { challenges, ledger, history, matches }), {
      objectMode: false,
    });
    return this.downloads.send(request, { name: 'duelog-export.json', type: 'application/json' }, body);
  }
}

/** One JSON object, written no faster than it is read. */
async function* exportText(facts: Omit<Export, LongList>, lists: LongLists): AsyncGenerator<string> {
  yield JSON.stringify(facts).slice(0, -'}'.length);
  for (const [name, items] of Object.entries<AsyncIterable<unknown>>(lists)) {
    yield `,"${name}":[`;
    let separator = '';
    for await (const item of items) {
      yield separator + JSON.stringify(item);
      separator = ',';
    }
    yield ']';
  }
  yield '}';
}
