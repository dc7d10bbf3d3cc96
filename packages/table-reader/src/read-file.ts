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

/**
 * Decodes UTF-8 or UTF-16, and anything else in the code page given, or as Windows-1252, which is `guessed`.
 * It drops any byte-order mark, and ends each line with "\n".
 */
export function decodeText(file: string, bytes: Buffer, codePage?: string) {
  if (codePage !== undefined && !iconv.encodingExists(codePage))
    throw new FileError(
      file,
      `there is no encoding ${JSON.stringify(codePage)}. Name one such as windows-1250.`,
    );
  const known = unicodeOf(bytes) ?? codePage;
  if (!known) checkNotPartlyUtf8(file, bytes);
  const text = iconv.decode(bytes, known ?? 'windows1252');
  if (codePage && known === codePage && text.includes('\ufffd'))
    throw new FileError(file, `it holds bytes that are not ${codePage}. Save it again as UTF-8.`);
  if (text.includes('\0')) throw new FileError(file, 'it is not text. Save it with the encoding UTF-8.');
  return { text: text.replace(/\r+\n|\r/g, '\n'), guessed: !known };
}

export async function readText(file: string, maxBytes?: number): Promise<string> {
  return decodeText(file, await readBytes(file, maxBytes)).text;
}

function unicodeOf(bytes: Buffer) {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf16be';
  return isUtf8(bytes) ? 'utf8' : undefined;
}

/** Either reading of a file that was pieced together from two encodings would garble some names. */
function checkNotPartlyUtf8(file: string, bytes: Buffer): void {
  const asUtf8 = bytes.toString('utf8');
  if (!bytes.includes(0) && /[\u0080-\ufffc]/.test(asUtf8)) {
    const line = asUtf8.slice(0, asUtf8.indexOf('\ufffd')).split('\n').length;
    throw new FileError(file, `it is partly UTF-8, but line ${line} is not. Save it again as UTF-8.`);
  }
}
