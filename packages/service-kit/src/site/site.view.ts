import type { Recorded, SiteRecord } from '@duelog/contracts';
import { defineView, type ViewBatch } from '@duelog/event-log';
import { Projects, View } from '../service/transport.js';

export const SITE_ID = 'site';
export const siteView = defineView<SiteRecord & { _id: string }>('site');

/** A service that asks `Games` what is on offer lists this controller, and subscribes to `SiteChanged`. */
@Projects(siteView)
export class SiteView {
  @View('battles', ['SiteChanged'])
  project(events: Recorded<'SiteChanged'>[], batch: ViewBatch) {
    for (const { data, position } of events) {
      const replacement: SiteRecord = { ...data, position };
      batch.write(siteView, { replaceOne: { filter: { _id: SITE_ID }, replacement, upsert: true } });
    }
  }
}
