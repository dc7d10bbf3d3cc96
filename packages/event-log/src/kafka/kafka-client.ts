import net from 'node:net';
import tls from 'node:tls';
import kafkajs, { type ISocketFactory, type Kafka, type SASLOptions } from 'kafkajs';
// @ts-expect-error kafkajs has no types for its insides.
import requestQueueClass from 'kafkajs/src/network/requestQueue/index.js';
import type { Logger } from '../event-log.js';

const CONNECTION_TIMEOUT_MS = 5_000;
const REQUEST_TIMEOUT_MS = 10_000;
const KEEP_ALIVE_MS = 30_000;

export interface KafkaOptions {
  brokers: string[];
  /** Topics are named `<namespace>.<source>`. */
  namespace: string;
  tls?: tls.ConnectionOptions;
  sasl?: SASLOptions;
  logger: Logger;
}

export function createKafka({ brokers, namespace, tls, sasl, logger }: KafkaOptions): Kafka {
  return new kafkajs.Kafka({
    clientId: namespace,
    brokers,
    ssl: tls,
    sasl,
    socketFactory: socketWithoutDelay,
    connectionTimeout: CONNECTION_TIMEOUT_MS,
    requestTimeout: REQUEST_TIMEOUT_MS,
    // The relay and the consumers retry from their own positions, and report what they are stuck on.
    retry: { retries: 2, initialRetryTime: 50, maxRetryTime: 500 },
    logLevel: kafkajs.logLevel.WARN,
    logCreator: () => (entry) =>
      logger.debug({ kafka: entry.namespace, error: entry.log.error as unknown }, entry.log.message),
  });
}

const socketWithoutDelay: ISocketFactory = ({ host, port, ssl, onConnect }) => {
  const socket = ssl
    ? tls.connect({ host, port, servername: net.isIP(host) ? undefined : host, ...ssl }, onConnect)
    : net.connect({ host, port }, onConnect);
  return socket.setNoDelay(true).setKeepAlive(true, KEEP_ALIVE_MS);
};

interface RequestQueue {
  pending: unknown[];
  scheduleCheckPendingRequests: (this: RequestQueue) => void;
}

// An idle kafkajs connection checks its empty queue every millisecond, at 4% of a core (kafkajs issue 1704).
// Every request that has to queue schedules a check of its own, so the idle ones can go.
const { prototype: requestQueue } = requestQueueClass as { prototype: RequestQueue };
const scheduleCheck = requestQueue.scheduleCheckPendingRequests;
requestQueue.scheduleCheckPendingRequests = function () {
  if (this.pending.length > 0) scheduleCheck.call(this);
};
