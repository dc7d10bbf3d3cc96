import type { LoggerService } from '@nestjs/common';
import { type Logger, pino, stdSerializers } from 'pino';
import type { Settings } from '../settings/settings.schema.js';

export type { Logger };

/** JSON lines on stdout. */
export function createLogger(settings: Pick<Settings, 'DUELOG_LOG_LEVEL'>): Logger {
  return pino({
    level: settings.DUELOG_LOG_LEVEL,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    serializers: {
      // A driver's error can carry the whole document that it failed to write.
      err: (error: Error) => {
        const { type, message, stack } = stdSerializers.err(error);
        return { type, message, stack };
      },
    },
  });
}

/** Sends Nest's own messages to the same place. Its start-up chatter is for debugging only. */
export function nestLogger(logger: Logger): LoggerService {
  const at = (level: 'debug' | 'warn' | 'error') => (message: unknown) =>
    message instanceof Error
      ? logger[level]({ err: message }, message.message)
      : logger[level](String(message));
  return { log: at('debug'), warn: at('warn'), error: at('error'), fatal: at('error') };
}
