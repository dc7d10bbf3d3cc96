import { BACKENDS, DATABASES, MANIFEST } from '@duelog/contracts';
import { COMMITS_COLLECTION } from '@duelog/event-store';
import { mongo } from 'mongoose';
import { z } from 'zod';

// A backup is gzip of: MAGIC, a header, any number of frames of rows, and an end. Each of those is BSON.
export const MAGIC = Buffer.from('duelog backup\n');
/** Raise it when the frames change. */
export const FILE_VERSION = 1;
export const MAX_FRAME_BYTES = 16 * 2 ** 20;

/** Beside the commits, what no replay can bring back. */
export const DOCUMENTS = BACKENDS.flatMap((service) =>
  (MANIFEST[service].documents ?? []).map((collection) => ({ service, collection })),
);

const position = z.int().min(0);

export const versionsSchema = z.object({ fileVersion: z.int(), formatVersion: z.int() });

export const headerSchema = versionsSchema.extend({
  takenAt: z.iso.datetime(),
  /** By log. One that is newer than the backup is absent, here and below, and is restored empty. */
  heads: z.record(z.string(), position),
  /** How far each service had reacted to each log. */
  reactedTo: z.record(z.string(), z.record(z.string(), position)),
});
export type Header = z.infer<typeof headerSchema>;

export const rowsSchema = z.object({
  /** The database. */
  service: z.enum(DATABASES),
  collection: z.enum([COMMITS_COLLECTION, ...DOCUMENTS.map(({ collection }) => collection)]),
  /** Each document as MongoDB gave it. */
  rows: z.array(z.instanceof(mongo.Binary)).min(1),
});
export type Rows = z.infer<typeof rowsSchema>;

/** SHA-256 of all that comes before it, uncompressed. */
export const endSchema = z.object({ sha256: z.string() });
