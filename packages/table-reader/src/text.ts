import iconv from 'iconv-lite';
import { FileError } from './file-error.js';
import { fileProblem } from './limits.js';

/** Left to choose among all that it knows, the library garbles a fifth of small Windows-1252 files. */
const ENCODINGS = ['UTF-8', 'UTF-8-SIG', 'UTF-16', 'UTF-16LE', 'UTF-16BE', 'windows-1252'];

export interface GivenFile {
  name: string;
  bytes: Uint8Array;
}

/** The file's text, with no byte-order mark and "\n" at the end of each line. */
export async function decodeText({ name, bytes }: GivenFile, named?: string) {
  // Its model is a megabyte, which a service that reads no file need not load.
  const { chardet } = await import('jschardet');
  const found =
    named ?? chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 }).encoding;
  if (found === null) throw new FileError(name, [fileProblem({}, 'notText')]);
  const encoding = found.toLowerCase().replace(/-sig$/, '');
  if (!iconv.encodingExists(encoding)) throw new FileError(name, [fileProblem({}, 'noSuchEncoding', found)]);
  const text = iconv.decode(bytes, encoding);
  if (named && text.includes('\ufffd')) throw new FileError(name, [fileProblem({}, 'notInEncoding', named)]);
  if (text.includes('\0')) throw new FileError(name, [fileProblem({}, 'notText')]);
  // Any code page passes for Windows-1252, so only a person can tell that its accents came out right.
  const guessedEncoding = !named && encoding !== 'utf-8' && /\P{ASCII}/u.test(text) ? encoding : undefined;
  return { text: text.replace(/\r\r?\n|\r/g, '\n'), guessedEncoding };
}
