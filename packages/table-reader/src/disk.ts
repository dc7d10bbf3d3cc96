import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { FileError } from './file-error.js';
import { MAX_FILE_BYTES, tooLarge } from './limits.js';
import type { GivenFile } from './text.js';

const READ_FAILURES: Record<string, string> = {
  ENOENT: 'there is no such file.',
  EISDIR: 'this is a folder, not a file.',
  EACCES: 'this user may not read it.',
};

/** The one part of this package that a browser cannot run. */
export async function readFromDisk(name: string, maxBytes = MAX_FILE_BYTES): Promise<GivenFile> {
  // Reading one byte too many, rather than asking for the size, bounds a pipe as well.
  const bytes = await buffer(createReadStream(name, { end: maxBytes })).catch(
    (error: NodeJS.ErrnoException) => {
      throw new FileError(name, READ_FAILURES[error.code ?? ''] ?? error.message);
    },
  );
  if (bytes.length > maxBytes) throw tooLarge(name, maxBytes);
  return { name, bytes };
}
