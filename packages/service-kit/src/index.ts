export { PromptClientSocket } from './calls/prompt-socket.js';
export { Keyring } from './keyring.js';
export { decodeCursor, encodeCursor, pageOf } from './paging.js';
export { createLogger, type Logger, nestLogger } from './process/logger.js';
export { LATENCY_BUCKETS_SECONDS } from './process/metrics.js';
export { openKafka } from './process/open-event-log.js';
export { startOpsServer } from './process/ops-server.js';
export { type Running, Runtime } from './process/runtime.js';
export { Chores, Rest } from './service/chores.js';
export { Answers, Projects, Reaction, View, viewHandlersOf, viewsOf } from './service/transport.js';
export { Rebuilds, unknownRebuild } from './service/rebuilds.js';
export { databaseName } from './service/service-parts.js';
export {
  InjectStore,
  type ServiceDefinition,
  startService,
  type ViewsAudit,
} from './service/start-service.js';
export {
  parseAddress,
  parseSettings,
  readSettings,
  SettingsError,
  shortSecretWarnings,
} from './settings/read-settings.js';
export { addressVariable, type Settings, settingsSchema } from './settings/settings.schema.js';
export { atOneMoment, type Cut, readCut } from './storage/cut.js';
export { commitsOf, type Databases, openDatabases } from './storage/databases.js';
export { withScratchGeneration } from './storage/scratch-generation.js';

export { type Claims, TOKEN_SECONDS, Tokens } from './tokens.js';
export { digestOf, newSecret } from './secrets.js';
export type { OidcProvider } from './settings/providers.schema.js';
export { SiteCopy } from './site/site-copy.js';
export { SiteView } from './site/site.view.js';
