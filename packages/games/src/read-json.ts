import { decodeText, FileError } from '@duelog/table-reader';
import { readFromDisk } from '@duelog/table-reader/disk';

export async function readJson(file: string, maxBytes: number): Promise<unknown> {
  const { text } = await decodeText(await readFromDisk(file, maxBytes));
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const position = /position (\d+)/.exec(message)?.[1];
    const place = position ? ` on line ${text.slice(0, Number(position)).split('\n').length}` : '';
    throw new FileError(file, `it is not valid JSON${place}: ${message.replace(/\s+/g, ' ')}`);
  }
}
