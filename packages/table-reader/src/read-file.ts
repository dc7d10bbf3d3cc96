import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import iconv from 'iconv-lite';
import { FileError } from './file-error.js';

const MAX_FILE_BYTES = 64 * 1024 * 1024;

const READ_FAILURES: Record<string, string> = {
  ENOENT: 'there is no such file.',
  EISDIR: 'this is a folder, not a file.',
  EACCES: 'this user may not read it.',
};

export async function readBytes(file: string, maxBytes = MAX_FILE_BYTES): Promise<Buffer> {
  // Reading one byte too many, rather than asking for the size, bounds a pipe as well.
  const bytes = await buffer(createReadStream(file, { end: maxBytes })).catch(
    (error: NodeJS.ErrnoException) => {
      throw new FileError(file, READ_FAILURES[error.code ?? ''] ?? error.message);
    },
  );
  if (bytes.length > maxBytes) throw new FileError(file, `it is larger than the limit of ${maxBytes} bytes.`);
  return bytes;
}

/** Decodes UTF-8, UTF-16 or Windows-1252, drops any byte-order mark, and ends each line with "\n". */
export function decodeText(file: string, bytes: Buffer): string {
  const text = iconv.decode(bytes, encodingOf(file, bytes));
  if (text.includes('\0')) throw new FileError(file, 'it is not text. Save it with the encoding UTF-8.');
  return text.replace(/\r+\n|\r/g, '\n');
}

export async function readText(file: string, maxBytes?: number): Promise<string> {
  return decodeText(file, await readBytes(file, maxBytes));
}

function encodingOf(file: string, bytes: Buffer) {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf16be';
  if (isUtf8(bytes)) return 'utf8';

  // Either reading of a file that was pieced together from two encodings would garble some names.
  const asUtf8 = bytes.toString('utf8');
  if (!bytes.includes(0) && /[\u0080-\ufffc]/.test(asUtf8)) {
    const line = asUtf8.slice(0, asUtf8.indexOf('\ufffd')).split('\n').length;
    throw new FileError(file, `it is partly UTF-8, but line ${line} is not. Save it again as UTF-8.`);
  }
  return 'windows1252';
}
