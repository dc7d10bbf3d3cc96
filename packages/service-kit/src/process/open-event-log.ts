import { readFileSync } from 'node:fs';
import { messageOf } from '@duelog/async';
import { type EventLog, InProcessEventLog, KafkaEventLog } from '@duelog/event-log';
import { SettingsError } from '../settings/read-settings.js';
import type { Settings } from '../settings/settings.schema.js';
import type { Logger } from './logger.js';

export function openEventLog(settings: Settings, logger: Logger): EventLog {
  return settings.KAFKA_BROKERS.length > 0 ? openKafka(settings, logger) : new InProcessEventLog();
}

export function openKafka(settings: Settings, logger: Logger): KafkaEventLog {
  const {
    KAFKA_SASL_MECHANISM: mechanism,
    KAFKA_SASL_USERNAME: username = '',
    KAFKA_SASL_PASSWORD: password = '',
  } = settings;
  return new KafkaEventLog({
    brokers: settings.KAFKA_BROKERS,
    namespace: settings.DUELOG_NAMESPACE,
    tls: settings.KAFKA_TLS === 'on' ? { ca: readAuthorities(settings.KAFKA_TLS_CA_FILE) } : undefined,
    sasl: mechanism && { mechanism, username, password },
    logger,
  });
}

function readAuthorities(file: string | undefined): Buffer | undefined {
  try {
    return file === undefined ? undefined : readFileSync(file);
  } catch (error) {
    throw new SettingsError(`KAFKA_TLS_CA_FILE cannot be read: ${messageOf(error)}`);
  }
}
