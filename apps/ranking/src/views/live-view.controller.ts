import { View, type ViewBatch } from '@duelog/event-log';
import { Controller } from '@nestjs/common';
import { Editions } from './editions.js';
import {
  ACCOUNTS_EVENTS,
  BATTLES_EVENTS,
  type OfAccounts,
  type OfBattles,
  Projection,
} from './projection.js';

/** Keeps the serving generation up to date. It only notes amendments: a rebuild applies them. */
@Controller()
export class LiveViewController {
  constructor(private readonly editions: Editions) {}

  @View('accounts', ACCOUNTS_EVENTS)
  async accounts(events: OfAccounts[], batch: ViewBatch): Promise<void> {
    const projection = new Projection();
    await projection.applyAccounts(events, batch);
    projection.save(batch);
  }

  @View('battles', BATTLES_EVENTS)
  async battles(events: OfBattles[], batch: ViewBatch): Promise<void> {
    const seasons = (await this.editions.of(batch.generation))?.seasons ?? [];
    const projection = new Projection();
    // A correction comes after its match, so none of those that the generation holds concerns a new one.
    await projection.applyBattles(events, { seasons, corrections: new Map() }, batch);
    projection.save(batch);
  }
}
