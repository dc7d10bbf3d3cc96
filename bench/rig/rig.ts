import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { connectDatabase } from '@duelog/event-store';
import { type LocalKafka, startKafka, startMongoDb } from '@duelog/local-stack';
import type { Size } from '../sizes.js';

export const note = (line: unknown) => console.error(line);

/** The benchmark's own mongod and Kafka in a temporary folder, and whatever has to be ended with them. */
export class Rig {
  readonly folder = mkdtempSync(join(tmpdir(), 'duelog-bench-'));
  readonly size: Size;
  readonly profileFolder?: string;
  mongodb = { url: '', pid: 0 };
  readonly #undo: (() => unknown)[] = [
    () => rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 }),
  ];
  #namespaces = 0;
  #kafka?: LocalKafka;

  constructor({ size, profileFolder }: Pick<Rig, 'size' | 'profileFolder'>) {
    this.size = size;
    this.profileFolder = profileFolder;
  }

  async start() {
    const mongodb = await startMongoDb({ folder: join(this.folder, 'mongodb'), report: note });
    this.atEnd(() => Promise.all([mongodb.kill(), this.#kafka?.kill()]));
    this.mongodb = { url: mongodb.url, pid: mongodb.members[0]!.pid! };
  }

  /** The broker starts when a row first needs it, and lasts to the end. */
  async kafka() {
    this.#kafka ??= await startKafka({ folder: join(this.folder, 'kafka'), report: note });
    return this.#kafka;
  }

  newNamespace() {
    return `bench${++this.#namespaces}`;
  }

  /** A service's database, opened as the service opens it. */
  async database(namespace: string, service: string) {
    const connection = await connectDatabase(this.mongodb.url, `${namespace}_${service}`);
    this.atEnd(() => connection.close());
    return connection;
  }

  atEnd(step: () => unknown) {
    this.#undo.push(step);
  }

  /** Runs some work, and then ends all that it started. */
  async scope<Value>(work: () => Promise<Value>) {
    const depth = this.#undo.length;
    try {
      return await work();
    } finally {
      await this.end(depth);
    }
  }

  async end(depth = 0) {
    while (this.#undo.length > depth) await this.#undo.pop()!();
  }
}
