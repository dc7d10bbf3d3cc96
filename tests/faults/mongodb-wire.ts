// As much of MongoDB's wire protocol as a fault needs to pick its moment.
import { mongo } from 'mongoose';
import type { Link } from '../support/loopback-proxy.js';

/** Before an OP_MSG's document come a header, flags and the kind of its section. */
const DOCUMENT_OFFSET = 21;
const COMMAND_BYTES = 128;
/** A bulkWrite names its collections in a list of their own. */
const BULK_WRITE_TO_VIEW = /nsInfo\0.*?ns\0.{4}[\w.-]+\.(\d+)\0/s;

/** The port of the member that opened a link. Undefined if a client did. */
export function callingMember({ greeting }: Link): number | undefined {
  const port = /hostInfo\0.{4}[^\0]*:(\d+)\0/s.exec(greeting?.toString('latin1'))?.[1];
  return port && Number(port);
}

/** A service names its connections after its database. */
export const isFrom = ({ greeting }: Link, database: string) => Boolean(greeting?.includes(`${database}\0`));

/** A command is its document's first field, whose value is the collection if it has one. */
export function commandOf({ request }: Link): { name?: string; collection?: string } {
  const start = request?.toString('latin1', DOCUMENT_OFFSET + 5, COMMAND_BYTES) ?? '';
  const [, name, collection] = /^(\w+)\0.{4}([\w.]*)/s.exec(start) ?? [];
  return { name, collection };
}

/** The generation of the view that a link's command writes to, if it does. */
export function generationWritten(link: Link): number | undefined {
  const { name, collection } = commandOf(link);
  const generation = ['insert', 'update'].includes(name)
    ? /\.(\d+)$/.exec(collection)?.[1]
    : BULK_WRITE_TO_VIEW.exec(link.request?.toString('latin1') ?? '')?.[1];
  return generation ? Number(generation) : undefined;
}

/** Undefined unless the bytes are one whole message. The lists that may follow its document become fields. */
export function documentOf(bytes: Buffer): mongo.Document | undefined {
  if (bytes.length <= DOCUMENT_OFFSET || bytes.readInt32LE() !== bytes.length) return undefined;
  const endOf = (start: number) => start + bytes.readInt32LE(start);
  const read = (start: number) => mongo.BSON.deserialize(bytes.subarray(start, endOf(start)));
  const document = read(DOCUMENT_OFFSET);
  // A list has a byte for its kind, its length, its name and its documents.
  for (let list = endOf(DOCUMENT_OFFSET) + 1; list < bytes.length; list = endOf(list) + 1) {
    const nameEnd = bytes.indexOf(0, list + 4);
    const items = (document[bytes.toString('latin1', list + 4, nameEnd)] = []);
    for (let item = nameEnd + 1; item < endOf(list); item = endOf(item)) items.push(read(item));
  }
  return document;
}

/** True if the answer says that a write was made, with its write concern. */
export function isAcknowledgement(answer: Buffer): boolean {
  const { ok, writeErrors, nErrors, writeConcernError } = documentOf(answer) ?? {};
  return ok === 1 && !writeErrors && !nErrors && !writeConcernError;
}
