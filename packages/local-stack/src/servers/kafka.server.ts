import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { freePort, LOOPBACK } from '../ports.js';
import { ServerProcess, stopOrphan } from '../processes/server-process.js';
import type { Report } from '../programs/download-cache.js';
import { type KafkaProgram, provideKafka } from '../programs/kafka.program.js';
import { runProgram } from '../programs/run-program.js';

/** Java's second compiler takes more CPU from the services, for minutes, than it saves a broker this small. */
const QUICK_COMPILER = '-XX:TieredStopAtLevel=1';
const JAVA_OPTIONS = [
  QUICK_COMPILER,
  '-Xmx512m',
  '-XX:+UseSerialGC',
  '-Djava.awt.headless=true',
  '-Dlog4j2.level=WARN',
];

/** A further listener, such as `SASL_SSL://127.0.0.1:9093`, and what the broker needs for it. */
interface Extras {
  listener: string;
  properties: Record<string, string>;
  formatArguments: string[];
}

interface Ports {
  broker: number;
  advertised: number;
  controller: number;
}

export interface KafkaOptions {
  folder: string;
  extras?: Extras;
  /** Puts the broker behind a proxy, for a test: gives the port at which clients must reach it. */
  proxy?: (port: number) => Promise<number>;
  report?: Report;
}

/** One Apache Kafka node in KRaft mode, broker and controller at once. */
export class LocalKafka extends ServerProcess {
  /** The value for KAFKA_BROKERS. */
  readonly brokers: string;

  constructor(
    private readonly program: KafkaProgram,
    private readonly folder: string,
    private readonly ports: Ports,
    private readonly extras?: Extras,
  ) {
    const brokers = `${LOOPBACK}:${ports.advertised}`;
    super({
      name: 'Kafka',
      folder,
      command: program.java,
      args: [...JAVA_OPTIONS, '-cp', program.classPath, 'kafka.Kafka', join(folder, 'server.properties')],
      probe: () => probeBroker(brokers),
    });
    this.brokers = brokers;
  }

  override async start(): Promise<void> {
    if (this.pid) return;
    await mkdir(this.folder, { recursive: true });
    await stopOrphan(this.folder);
    const properties = join(this.folder, 'server.properties');
    const data = join(this.folder, 'data');
    await writeFile(properties, propertiesFor(this.ports, data, this.extras));
    if (!existsSync(join(data, 'meta.properties'))) await this.#format(properties, data);
    await super.start();
  }

  /** Kills the broker and starts it on the same port with no topic left, as after the loss of its disk. */
  async empty(): Promise<void> {
    await this.kill();
    await rm(join(this.folder, 'data'), { recursive: true, force: true });
    await this.start();
  }

  async #format(properties: string, data: string): Promise<void> {
    await rm(data, { recursive: true, force: true });
    await runProgram(this.program.java, [
      QUICK_COMPILER,
      ...['-cp', this.program.classPath, 'kafka.tools.StorageTool', 'format'],
      `--config=${properties}`,
      `--cluster-id=${randomBytes(16).toString('base64url')}`,
      ...(this.extras?.formatArguments ?? []),
    ]);
  }
}

export async function startKafka(options: KafkaOptions): Promise<LocalKafka> {
  const { folder, extras, proxy, report = () => {} } = options;
  const program = await provideKafka(report);
  const broker = await freePort();
  const ports = { broker, advertised: (await proxy?.(broker)) ?? broker, controller: await freePort() };
  const kafka = new LocalKafka(program, resolve(folder), ports, extras);
  await kafka.start();
  return kafka;
}

function propertiesFor(ports: Ports, data: string, extras?: Extras): string {
  const controller = `${LOOPBACK}:${ports.controller}`;
  const listeners = (port: number) =>
    [`PLAINTEXT://${LOOPBACK}:${port}`, ...(extras ? [extras.listener] : [])].join();
  const properties = {
    'process.roles': 'broker,controller',
    'node.id': 1,
    // A static quorum is read from here at each start, so the ports may change.
    'controller.quorum.voters': `1@${controller}`,
    'controller.listener.names': 'CONTROLLER',
    listeners: `${listeners(ports.broker)},CONTROLLER://${controller}`,
    'advertised.listeners': listeners(ports.advertised),
    'log.dirs': escapeProperty(data),
    'auto.create.topics.enable': false,
    'offsets.topic.num.partitions': 1,
    'offsets.topic.replication.factor': 1,
    'transaction.state.log.replication.factor': 1,
    'transaction.state.log.min.isr': 1,
    'group.initial.rebalance.delay.ms': 0,
    'group.coordinator.append.linger.ms': 0,
    'group.min.session.timeout.ms': 1000,
    // A killed broker cannot register again until its old session has run out.
    'broker.session.timeout.ms': 3000,
    'broker.heartbeat.interval.ms': 500,
    'log.cleaner.dedupe.buffer.size': 4 * 1024 * 1024,
    ...extras?.properties,
  };
  return Object.entries(properties)
    .map(([name, value]) => `${name}=${value}\n`)
    .join('');
}

/** Java reads a properties file as Latin-1, with backslash escapes. */
const escapeProperty = (text: string) =>
  text.replace(/[^ -[\]-~]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);

async function probeBroker(broker: string): Promise<void> {
  const { Kafka, logLevel } = (await import('kafkajs')).default;
  const admin = new Kafka({ brokers: [broker], logLevel: logLevel.NOTHING, retry: { retries: 0 } }).admin();
  try {
    await admin.connect();
    if ((await admin.describeCluster()).brokers.length === 0) throw new Error('The broker is still fenced');
  } finally {
    await admin.disconnect();
  }
}
