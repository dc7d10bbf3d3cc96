import type { EventType, Source } from '@duelog/contracts';
import type { ViewHandler } from '@duelog/event-log';
import type { Connection } from 'mongoose';
import type { ServiceStorage } from '../service/service-parts.js';

/** A service's storage, with what the audit needs to replay its views while the service itself is not running. */
export interface Replayable extends ServiceStorage {
  name: Source;
  /** `database` is the service's own, and is only read. */
  viewHandlers(database: Connection): ViewHandler[];
  /** Events that erase text which a player's row was made from. A replay that stops before one cannot have it. */
  erasingEvents?: readonly EventType[];
}
