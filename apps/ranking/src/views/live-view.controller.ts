import type { ViewBatch } from '@duelog/event-log';
import { Projects, Runtime, View } from '@duelog/service-kit';
import {
  ACCOUNTS_EVENTS,
  BATTLES_EVENTS,
  type OfAccounts,
  type OfBattles,
  Projection,
} from './projection.js';
import { rankingViews } from './ranking.views.js';

/** A few hundred bytes each. */
const MAX_STANDINGS_CACHED = 50_000;

const newProjection = () => new Projection();

/** Those who have just played are the likeliest to play next, and their standings then need no read. */
function projectionFor(batch: ViewBatch): Projection {
  const projection = batch.cached(newProjection);
  if (projection.standingsHeld > MAX_STANDINGS_CACHED) projection.forget();
  return projection;
}

/** Keeps the serving generation up to date. A batch is one transaction, so no reader sees half a correction. */
@Projects(...rankingViews)
export class LiveViewController {
  constructor(private readonly runtime: Runtime) {}

  @View('accounts', ACCOUNTS_EVENTS)
  async accounts(events: OfAccounts[], batch: ViewBatch): Promise<void> {
    const projection = projectionFor(batch);
    await projection.applyAccounts(events, batch);
    projection.save(batch);
  }

  @View('battles', BATTLES_EVENTS)
  async battles(events: OfBattles[], batch: ViewBatch): Promise<void> {
    const projection = projectionFor(batch);
    await projection.applyBattles(events, batch, this.runtime.settings.DUELOG_MEND_ROWS);
    projection.save(batch);
  }
}
