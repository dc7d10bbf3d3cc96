import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { FORMAT_VERSION } from '@duelog/event-store';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { mongo } from 'mongoose';
import { BackupFile } from './backup-file.js';
import { FILE_VERSION } from './frames.js';
import { writeBackupFile } from './write-file.js';

const header = {
  fileVersion: FILE_VERSION,
  formatVersion: FORMAT_VERSION,
  takenAt: '2026-03-01T00:00:00.000Z',
  heads: { accounts: 0, matchmaking: 0, battles: 1 },
  reactedTo: { accounts: {}, matchmaking: {}, battles: {}, ranking: {} },
};
const commit = { _id: 1, at: new Date(0), cause: 'victory' };
const rows = {
  service: 'battles',
  collection: 'commits',
  rows: [new mongo.Binary(mongo.BSON.serialize(commit))],
};

let folder, path;
async function* framesOf(frames) {
  for (const frame of frames) {
    if (frame instanceof Error) throw frame;
    yield frame;
  }
}
const write = (...frames) => writeBackupFile(path, framesOf(frames), new AbortController().signal);
const rewrite = (change) => writeFileSync(path, change(readFileSync(path)));
const inside = (change) => (bytes) => gzipSync(change(gunzipSync(bytes)));

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'duelog-test-'));
  path = join(folder, 'duelog.backup');
  await write(header, rows);
});
afterEach(() => rmSync(folder, { recursive: true }));

test('what was written is read back', async () => {
  const file = await BackupFile.verify(path);
  const read = [];
  for await (const frame of file.rows())
    read.push(...frame.rows.map((row) => mongo.BSON.deserialize(row.value())));

  expect([file.header, read]).toEqual([header, [commit]]);
});

test('a backup that fails leaves the earlier file as it was, and no draft', async () => {
  const before = readFileSync(path);

  await expect(write(header, rows, new Error('MongoDB went away'))).rejects.toThrow('MongoDB went away');

  expect(readFileSync(path)).toEqual(before);
  expect(readdirSync(folder)).toEqual(['duelog.backup']);
});

test('a file that is cut anywhere is refused', async () => {
  const whole = readFileSync(path);
  for (const length of [0, 1, 10, 40, whole.length >> 1, whole.length - 8, whole.length - 1]) {
    writeFileSync(path, whole.subarray(0, length));
    await expect(BackupFile.verify(path)).rejects.toThrow(/is cut short or damaged|is not a Duelog backup/);
  }
});

test.each([
  ['text', () => 'date,player1,player2\n', 'is not a Duelog backup'],
  ["another program's gzip", () => gzipSync('-- PostgreSQL database dump'), 'is not a Duelog backup'],
  ['a backup that was uncompressed', (bytes) => gunzipSync(bytes), 'still compressed'],
  [
    'an edited backup',
    inside((bytes) => Buffer.from(bytes.toString('latin1').replace('victory', 'defeats'), 'latin1')),
    'its checksum is wrong',
  ],
  ['a backup without its end', inside((bytes) => bytes.subarray(0, -82)), 'unexpected end of file'],
  ['two backups in one file', (bytes) => Buffer.concat([bytes, bytes]), 'it goes on after its end'],
])('%s is refused', async (_, change, message) => {
  rewrite(change);
  await expect(BackupFile.verify(path)).rejects.toThrow(message);
});

test.each(['fileVersion', 'formatVersion'])('a backup with a later %s is refused', async (version) => {
  await expect(write({ ...header, [version]: header[version] + 1 })).rejects.toThrow(
    'was made by a newer Duelog',
  );
});

test('a backup cannot name a collection of its own choosing', async () => {
  await expect(write(header, { ...rows, collection: 'identity' })).rejects.toThrow(
    'it holds what no backup does',
  );
});

test('a missing file and a folder are named as such', async () => {
  await expect(BackupFile.verify(join(folder, 'absent'))).rejects.toThrow(/Cannot read .*no such file/);
  await expect(BackupFile.verify(folder)).rejects.toThrow(/Cannot read .*directory/);
});
