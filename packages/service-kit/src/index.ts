export { SERVICES } from '@duelog/contracts';
export { Answers, type InputOf } from './calls/answers.decorator.js';
export type { Answerer, Envelope } from './calls/envelope.js';
export { PromptClientSocket } from './calls/prompt-socket.js';
export { Keyring } from './keyring.js';
export { decodeCursor, encodeCursor, pageOf } from './paging.js';
export { createLogger, type Logger, nestLogger } from './process/logger.js';
export { LATENCY_BUCKETS_SECONDS } from './process/metrics.js';
export { openKafka } from './process/open-event-log.js';
export { startOpsServer } from './process/ops-server.js';
export { type Running, Runtime } from './process/runtime.js';
export { Chores } from './service/chores.js';
export { Rebuilds, unknownRebuild } from './service/rebuilds.js';
export { databaseName, type ServiceStorage } from './service/service-parts.js';
export { startService } from './service/start-service.js';
export {
  addressVariable,
  parseAddress,
  parseSettings,
  readSettings,
  SettingsError,
} from './settings/read-settings.js';
export { type Settings, settingsSchema } from './settings/settings.schema.js';
export { atOneMoment, type Cut, readCut } from './storage/cut.js';
export { commitsOf, type Databases, openDatabases } from './storage/databases.js';
export type { Replayable } from './storage/replayable.js';
export { type Claims, TOKEN_SECONDS, Tokens } from './tokens.js';
