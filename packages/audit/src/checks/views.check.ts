import { isDeepStrictEqual } from 'node:util';
import { BACKENDS, type LogName, LOGS, logsOf, MANIFEST, recordedEvents } from '@duelog/contracts';
import {
  type Checkpoint,
  collectionName,
  positionIn,
  runViews,
  ViewBatch,
  type ViewHandler,
  Views,
} from '@duelog/event-log';
import { rawCollection } from '@duelog/event-store';
import {
  atOneMoment,
  commitsOf,
  readCut,
  type ServiceDefinition,
  viewHandlersOf,
  viewsOf,
  withScratchGeneration,
} from '@duelog/service-kit';
import type { Connection, mongo } from 'mongoose';
import type { Check, Evidence, Findings } from '../check.js';
import { readLog } from '../read-log.js';
import { grouped } from '../sorted-events.js';

export const viewsCheck: Check = {
  name: 'views',
  invariant: `The views of ${new Intl.ListFormat('en-GB').format(BACKENDS.filter((name) => name !== 'ranking'))} equal a replay`,
  unit: 'rows',
  async run(evidence, findings) {
    for (const service of evidence.services.filter(({ auditViews }) => !auditViews))
      await withScratchGeneration(evidence.databases[service.name], (scratch) =>
        checkService(service, scratch, evidence, findings),
      );
  },
};

async function checkService(
  service: ServiceDefinition,
  scratch: number,
  evidence: Evidence,
  findings: Findings,
): Promise<void> {
  const { databases, cut } = evidence;
  const database = databases[service.name];
  const replay = new Replay(service, scratch, evidence);
  const start = cut.checkpoints[service.name];
  if (start && start.viewsVersion > service.viewsVersion)
    throw new Error(`The views of ${service.name} were built by a newer Duelog. Audit them with that one.`);
  // An add-on that a deployment leaves out has no views, and is not behind. A restore leaves it the version 0.
  if (MANIFEST[service.name].addOn && !start?.viewsVersion) return;
  findings.pending += replay.sources.reduce(
    (sum, source) => sum + Math.max(cut.logs[source].head - (start ? positionIn(start, source) : 0), 0),
    0,
  );
  // After an upgrade or a restore, the next start builds them anew.
  if (start?.viewsVersion !== service.viewsVersion) return;

  await new Views(database, viewsOf(service.module)).create(scratch);
  // MongoDB keeps a moment for five minutes, so the long part comes first.
  await replay.advanceTo(start);
  await atOneMoment(databases, async (moment) => {
    const live = (await readCut(databases, moment)).checkpoints[service.name];
    if (live?.generation !== start.generation)
      throw new Error(`${service.name} was rebuilt meanwhile. Audit it again.`);
    await replay.advanceTo(live);
    for (const view of viewsOf(service.module)) {
      const pairs = grouped(
        rowsOf(database, collectionName(view, live.generation), moment),
        rowsOf(database, collectionName(view, scratch)),
      );
      for await (const [id, rows] of pairs) {
        const [served, replayed] = [true, false].map(
          (side) => rows.find(({ isServed }) => isServed === side)?.row,
        );
        findings.checked++;
        if (isDeepStrictEqual(served, replayed) || (await isErasedLater(id, service, live, evidence)))
          continue;
        findings.violation(`Row ${id} of ${service.name}'s ${view.name} ${differenceOf(served, replayed)}.`);
      }
    }
  });
}

/** Runs a service's own view handlers into the scratch generation. */
class Replay {
  readonly sources: LogName[];
  private readonly handlers: ViewHandler[];
  private readonly positions = new Map<LogName, number>();

  constructor(
    private readonly service: ServiceDefinition,
    private readonly scratch: number,
    private readonly evidence: Evidence,
  ) {
    this.handlers = viewHandlersOf(service.module, evidence.databases[service.name]);
    this.sources = LOGS.filter((source) => this.handlers.some((handler) => handler.source === source));
  }

  async advanceTo(checkpoint: Checkpoint): Promise<void> {
    const { databases, signal } = this.evidence;
    const database = databases[this.service.name];
    for (const source of this.sources) {
      const handlers = this.handlers.filter((handler) => handler.source === source);
      const target = positionIn(checkpoint, source);
      for await (const commits of readLog(databases, source, this.positions.get(source) ?? 0, target)) {
        signal.throwIfAborted();
        const batch = new ViewBatch(new Views(database, viewsOf(this.service.module)), this.scratch);
        await runViews(handlers, recordedEvents(source, commits), batch);
        for (const [name, operations] of batch.writes)
          await rawCollection(database, name).bulkWrite(operations);
      }
      this.positions.set(source, target);
    }
  }
}

async function* rowsOf(database: Connection, name: string, moment?: mongo.CommandOperationOptions) {
  for await (const row of rawCollection<{ _id: string }>(database, name).find(
    {},
    { sort: { _id: 1 }, ...moment },
  )) {
    yield { id: row._id, row, isServed: moment !== undefined };
  }
}

async function isErasedLater(
  playerId: string,
  { name, erasingEvents }: ServiceDefinition,
  live: Checkpoint,
  { databases }: Evidence,
): Promise<boolean> {
  const [log] = logsOf(name);
  if (!log || !erasingEvents) return false;
  const events = { $elemMatch: { type: { $in: erasingEvents }, 'data.playerId': playerId } };
  return (await commitsOf(databases[log]).findOne({ _id: { $gt: positionIn(live, log) }, events })) !== null;
}

/** It names fields and not their values, which may be personal. */
function differenceOf(served?: mongo.Document, replayed?: mongo.Document): string {
  if (!served) return 'is missing';
  if (!replayed) return 'comes from no event';
  const fields = Object.keys({ ...served, ...replayed });
  return `differs from a replay in ${fields.filter((field) => !isDeepStrictEqual(served[field], replayed[field])).join(', ')}`;
}
