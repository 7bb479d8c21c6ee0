import { createReadStream } from 'node:fs';
import { TextDecoder } from 'node:util';
import { reasonOf, UsageError } from './errors.ts';

/** Far more than any record or position, and little enough to refuse at once. */
const MAX_LINE_MB = 8;

/**
 * The lines of a file, or of standard input without one, each as soon as it arrives. The text may
 * be UTF-8 or UTF-16, with or without a byte-order mark, and with any kind of line ending.
 */
export async function* readLines(file: string | undefined): AsyncGenerator<string> {
  const fromInput = file === undefined || file === '-';
  if (fromInput && process.stdin.isTTY) console.error('Reading standard input. Ctrl+D ends it.');
  try {
    yield* splitLines(decode(fromInput ? process.stdin : createReadStream(file)));
  } catch (error) {
    const source = fromInput ? 'standard input' : file;
    throw new UsageError(`Cannot read ${source}: ${reasonOf(error)}.`, { cause: error });
  }
}

async function* decode(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let waiting = Buffer.alloc(0);
  for await (const chunk of chunks) {
    waiting = Buffer.concat([waiting, chunk]);
    if (!decoder && waiting.length < 2) continue;
    decoder ??= new TextDecoder(encodingOf(waiting));
    yield decoder.decode(waiting, { stream: true });
    waiting = Buffer.alloc(0);
  }
  yield (decoder ?? new TextDecoder()).decode(waiting);
}

/**
 * `TextDecoder` must be told the encoding, and PowerShell writes UTF-16. Every format read here
 * starts with ASCII, so a zero byte means UTF-16 without a byte-order mark.
 */
function encodingOf([first, second]: Buffer): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}

/** `node:readline` sets no limit on a line's length, and reads up to 1,024 lines ahead. */
async function* splitLines(texts: AsyncIterable<string>): AsyncGenerator<string> {
  let unfinished = '';
  let afterReturn = false;
  let finished = 0;
  for await (const text of texts) {
    const lines = (afterReturn ? text.replace(/^\n/, '') : text).split(/\r\n|\r|\n/);
    if (text) afterReturn = text.endsWith('\r');
    lines[0] = unfinished + (lines[0] ?? '');
    unfinished = lines.pop() ?? '';
    yield* lines;
    finished += lines.length;
    if (unfinished.length > MAX_LINE_MB * 2 ** 20) {
      throw new Error(`line ${finished + 1} is longer than ${MAX_LINE_MB} MB`);
    }
  }
  if (unfinished) yield unfinished;
}
