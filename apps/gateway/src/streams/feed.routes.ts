import {
  battlesCalls,
  boundedText,
  feedEventsSchema,
  MAX_REFERENCE_LENGTH,
  typesIn,
  unknownGame,
} from '@duelog/contracts';

import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { Credentials } from '../callers/credentials.js';
import { holdsKey } from '../callers/caller.js';
import { type Audience, audienceOf, Matches } from '../matches/matches.js';
import { invalidField, Problem } from '../problems/problem.js';
import { LANGUAGE_HEADER } from '../routing/api-request.js';
import { defineRoutes, type RequestTo, Serves } from '../routing/route.js';
import { Services } from '../services/services.js';
import { CurrentSite } from '../site/current-site.js';
import { Statuses } from '../services/statuses.js';
import { type EventStream, eventText } from './event-stream.js';
import { comesAfter, type FeedPoint, formatFeedId, lastFinishedCommit, parseFeedId } from './feed-id.js';
import { LogTails } from './log-tails.js';
import { COMMITS_PER_READ } from './match-pushes.js';
import { HEARTBEAT_MS, OpenStreams } from './open-streams.js';

interface Reader {
  stream: EventStream;
  closed: AbortSignal;
  audience: Audience;
  game: string | undefined;
  point: FeedPoint;
  request: RequestTo<typeof routes.streamFeed>;
}

const routes = defineRoutes('Streams', {
  streamFeed: {
    method: 'GET',
    path: '/events',
    summary: 'Hear of every change to every match, in order',
    description:
      'Without an id to resume from, it starts at the end. It gives the id of its start at once, ' +
      'in an `id:` line and in the Last-Event-ID header of the answer.',
    callers: ['referee', 'admin'],
    kind: 'stream',
    query: z.object({
      game: boundedText(MAX_REFERENCE_LENGTH).optional(),
      lastEventId: boundedText(MAX_REFERENCE_LENGTH)
        .optional()
        .describe('Stands in for the Last-Event-ID header, which wins'),
    }),
    headers: { 'Last-Event-ID': 'Resumes after this event. 0 is the beginning', ...LANGUAGE_HEADER },
    answer: feedEventsSchema,
    refusals: ['not_found'],
  },
});

/** The referee's feed. Each reader pages battles' log at its own pace, and the tail only wakes it. */
@Controller()
export class FeedRoutes {
  private readonly readers = new Set<Reader>();

  constructor(
    private readonly site: CurrentSite,
    private readonly statuses: Statuses,
    private readonly tails: LogTails,
    private readonly streams: OpenStreams,
    private readonly services: Services,
    private readonly matches: Matches,
    private readonly credentials: Credentials,
  ) {
    tails.listen('accounts', ['KeyRevoked'], (events) => {
      for (const { request, stream } of this.readers)
        if (events.some(({ data }) => data.keyId === request.caller.keyId)) stream.end();
    });
  }

  @Serves(routes.streamFeed)
  async open(request: RequestTo<typeof routes.streamFeed>) {
    const { game, lastEventId } = request.query;
    if (game !== undefined && !(await this.site.hasGame(game))) throw Problem.from(unknownGame());
    const head = await this.statuses.headOf('battles');
    const given = request.header('last-event-id') || lastEventId;
    const point = given === undefined ? { position: head } : parseFeedId(given);
    if (!point || point.position > head)
      throw invalidField(
        'Last-Event-ID',
        'This feed gave no such id. Send one as it was given, or 0 for the beginning',
      );

    const audience = audienceOf(request);
    const stream = this.streams.add(request.reply);
    // A client that is cut off before the first event still knows where to resume.
    const id = formatFeedId(point);
    stream.begin(request.reply.header('last-event-id', id), `id: ${id}\n\n`);
    const closing = new AbortController();
    const reader = { stream, closed: closing.signal, audience, game, point, request };
    this.readers.add(reader);
    stream.onClose(() => {
      this.readers.delete(reader);
      closing.abort();
    });
    void this.tails.retryForever(() => this.feed(reader, head));
  }

  private async feed(reader: Reader, headAtOpening: number): Promise<void> {
    while (!reader.stream.isOver) {
      const next = lastFinishedCommit(reader.point) + 1;
      if (
        next <= headAtOpening ||
        (await this.tails.markOf('battles').reaches(next, HEARTBEAT_MS, reader.closed))
      )
        await this.sendPage(reader);
    }
  }

  private async sendPage(reader: Reader): Promise<void> {
    const { stream, audience, game, point, request } = reader;
    const after = lastFinishedCommit(point);
    const read = await this.services.ask(battlesCalls.changes, { after, limit: COMMITS_PER_READ, game });
    if (read.readTo <= after) throw new Problem('unavailable', 'This replica of battles is behind.');
    const changes = read.changes.filter((change) => comesAfter(change, point));
    const last = changes.at(-1);
    if (last) await this.services.effects.require(typesIn('battles'), { battles: last.position });
    // The news of a revocation may be behind that of a later match.
    if (last && !holdsKey(await this.credentials.fromHeader(request.http))) return stream.end();
    const names = await this.matches.namesIn(changes.map(({ match }) => match));
    for (const change of changes) {
      stream.send(
        eventText(
          change.type,
          await this.matches.present(change.match, names, audience),
          formatFeedId(change),
        ),
      );
      await stream.drained();
    }
    reader.point = { position: read.readTo };
  }
}
