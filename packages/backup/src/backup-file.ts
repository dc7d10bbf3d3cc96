import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { LOGS } from '@duelog/contracts';
import { FORMAT_VERSION } from '@duelog/event-store';
import { mongo } from 'mongoose';
import {
  endSchema,
  FILE_VERSION,
  type Header,
  headerSchema,
  MAGIC,
  MAX_FRAME_BYTES,
  type Rows,
  rowsSchema,
  versionsSchema,
} from './frames.js';

const LENGTH_BYTES = 4;

/** A failure that the operator can mend. Its message says how. */
export class BackupError extends Error {
  override readonly name = 'BackupError';
}

export type Summary = Pick<Header, 'takenAt' | 'heads'> & { sha256: string };

/** A backup that has been read to its end, and found whole. */
export class BackupFile {
  private constructor(
    private readonly path: string,
    readonly header: Header,
    private readonly sha256: string,
  ) {}

  static async verify(path: string): Promise<BackupFile> {
    const reading = read(path);
    for (;;) {
      const { done, value } = await reading.next();
      if (done) return new BackupFile(path, value.header, value.sha256);
    }
  }

  get summary(): Summary {
    return { takenAt: this.header.takenAt, heads: this.header.heads, sha256: this.sha256 };
  }

  async *rows(): AsyncGenerator<Rows> {
    const { sha256 } = yield* read(this.path);
    if (sha256 !== this.sha256) throw new BackupError(`${this.path} was replaced while it was being read.`);
  }
}

async function* read(path: string): AsyncGenerator<Rows, { header: Header; sha256: string }> {
  const bytes = new ByteReader(pipeline(createReadStream(path), createGunzip(), () => undefined));
  const hash = createHash('sha256').update(MAGIC);
  let isBackup = false;
  try {
    isBackup = MAGIC.equals(await bytes.take(MAGIC.length));
    if (!isBackup) throw new Error('it begins otherwise');
    let header: Header | undefined;
    for (;;) {
      const frame = await bytes.takeFrame();
      const content = mongo.BSON.deserialize(frame);
      if (header && 'sha256' in content) {
        const { sha256 } = endSchema.parse(content);
        if (sha256 !== hash.digest('hex')) throw new Error('its checksum is wrong');
        if (!(await bytes.isAtEnd())) throw new Error('it goes on after its end');
        return { header, sha256 };
      }
      hash.update(frame);
      if (header) yield rowsSchema.parse(content);
      else header = readHeader(path, content);
    }
  } catch (error) {
    throw explain(path, error as Error, isBackup);
  } finally {
    await bytes.close();
  }
}

function readHeader(path: string, content: unknown): Header {
  const { fileVersion, formatVersion } = versionsSchema.parse(content);
  if (fileVersion > FILE_VERSION || formatVersion > FORMAT_VERSION)
    throw new BackupError(`${path} was made by a newer Duelog. Upgrade this one, and try again.`);
  const header = headerSchema.parse(content);
  const unknown = Object.keys(header.heads).find((name) => !LOGS.some((log) => log === name));
  if (unknown)
    throw new BackupError(
      `${path} holds the log ${unknown}, which this Duelog does not have. Upgrade it, and try again.`,
    );
  return header;
}

function explain(path: string, error: NodeJS.ErrnoException, beganAsBackup: boolean): BackupError {
  if (error instanceof BackupError) return error;
  if (error.syscall) return new BackupError(`Cannot read ${path}: ${error.message}`);
  // Damage can spoil a small file before its first bytes come out.
  const isDamagedGzip = error.code === 'Z_DATA_ERROR' && error.message !== 'incorrect header check';
  if (!beganAsBackup && !isDamagedGzip) {
    return new BackupError(
      `${path} is not a Duelog backup. Give a file as duelog backup wrote it, still compressed.`,
    );
  }
  const cause = error.name === 'ZodError' ? 'it holds what no backup does' : error.message;
  return new BackupError(`${path} is cut short or damaged (${cause}). Use another copy.`);
}

/** Takes given numbers of bytes from a stream. */
class ByteReader {
  private readonly chunks: AsyncIterator<Buffer, undefined>;
  private unread: Buffer = Buffer.alloc(0);

  constructor(stream: AsyncIterable<Buffer, undefined>) {
    this.chunks = stream[Symbol.asyncIterator]();
  }

  async take(count: number): Promise<Buffer> {
    if (!(await this.fill(count))) throw new Error('unexpected end of file');
    const taken = this.unread.subarray(0, count);
    this.unread = this.unread.subarray(count);
    return taken;
  }

  /** A BSON document begins with its own length. */
  async takeFrame(): Promise<Buffer> {
    const length = (await this.fill(LENGTH_BYTES)) ? this.unread.readUInt32LE() : LENGTH_BYTES;
    if (length > MAX_FRAME_BYTES) throw new Error('it holds a frame that is too long');
    return this.take(length);
  }

  async isAtEnd(): Promise<boolean> {
    return !(await this.fill(1));
  }

  async close(): Promise<void> {
    await this.chunks.return?.();
  }

  private async fill(count: number): Promise<boolean> {
    const parts = [this.unread];
    for (let held = this.unread.length; held < count;) {
      const { value } = await this.chunks.next();
      if (!value) break;
      parts.push(value);
      held += value.length;
    }
    if (parts.length > 1) this.unread = Buffer.concat(parts);
    return this.unread.length >= count;
  }
}
