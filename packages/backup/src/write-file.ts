import { createHash, randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { mongo } from 'mongoose';
import { BackupError, BackupFile, type Summary } from './backup-file.js';
import { type Header, MAGIC, type Rows } from './frames.js';

/** Little is gained beyond this, and the snapshot's time runs while the file is compressed. */
const COMPRESSION_LEVEL = 3;

/** Writes beside the file, reads that back and then renames, so that its name only ever holds a whole backup. */
export async function writeBackupFile(
  path: string,
  frames: AsyncIterable<Header | Rows>,
  signal: AbortSignal,
): Promise<Summary> {
  const draft = `${path}.${randomUUID().slice(0, 8)}.partial`;
  try {
    const file = createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true });
    await pipeline(encode(frames), createGzip({ level: COMPRESSION_LEVEL }), file, { signal });
    const { summary } = await BackupFile.verify(draft);
    await rename(draft, path);
    await syncFolder(dirname(path));
    return summary;
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw error instanceof Error && 'syscall' in error
      ? new BackupError(`Cannot write ${path}: ${error.message}`)
      : error;
  }
}

async function* encode(frames: AsyncIterable<Header | Rows>): AsyncGenerator<Uint8Array> {
  const hash = createHash('sha256').update(MAGIC);
  yield MAGIC;
  for await (const frame of frames) {
    const bytes = mongo.BSON.serialize(frame);
    hash.update(bytes);
    yield bytes;
  }
  yield mongo.BSON.serialize({ sha256: hash.digest('hex') });
}

/** Makes the new name outlast a power cut, where the file system allows it. */
async function syncFolder(path: string): Promise<void> {
  const folder = await open(path).catch(() => undefined);
  await folder?.sync().catch(() => undefined);
  await folder?.close();
}
