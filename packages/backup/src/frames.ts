import { BACKENDS, SOURCES } from '@duelog/contracts';
import { COMMITS_COLLECTION } from '@duelog/event-store';
import { mongo } from 'mongoose';
import { z } from 'zod';

// A backup is gzip of: MAGIC, a header, any number of frames of rows, and an end. Each of those is BSON.
export const MAGIC = Buffer.from('duelog backup\n');
/** Raise it when the frames change. */
export const FILE_VERSION = 1;
export const MAX_FRAME_BYTES = 16 * 2 ** 20;

/** Beside the commits, what no replay can bring back. Only accounts has them. */
export const UNDERIVED_COLLECTIONS = ['erasables', 'activity'] as const;

const position = z.int().min(0);

export const versionsSchema = z.object({ fileVersion: z.int(), formatVersion: z.int() });

export const headerSchema = versionsSchema.extend({
  takenAt: z.iso.datetime(),
  heads: z.record(z.enum(SOURCES), position),
  /** How far each service had reacted to each log. */
  reactedTo: z.record(z.enum(BACKENDS), z.partialRecord(z.enum(SOURCES), position)),
});
export type Header = z.infer<typeof headerSchema>;

export const rowsSchema = z.object({
  service: z.enum(SOURCES),
  collection: z.enum([COMMITS_COLLECTION, ...UNDERIVED_COLLECTIONS]),
  /** Each document as MongoDB gave it. */
  rows: z.array(z.instanceof(mongo.Binary)).min(1),
});
export type Rows = z.infer<typeof rowsSchema>;

/** SHA-256 of all that comes before it, uncompressed. */
export const endSchema = z.object({ sha256: z.string() });
