import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import type { Scene } from '../../src/app/contract/picture.ts';
import { MAX_GIF_BYTES } from './film.ts';

const MAX_UNFINISHED = 16;
const LIMITS = { maxBuffer: MAX_GIF_BYTES, timeout: 20_000, killSignal: 'SIGKILL' } as const;

const unfinished = new Set<Promise<Buffer>>();

/** In a process, because node-canvas on a thread that has ended crashes a later drawing. */
function makeGif(scenes: readonly Scene[]): Promise<Buffer> {
  const program = createRequire(import.meta.url).resolve('#replay');
  return new Promise((resolve, reject) => {
    const child = execFile(
      process.execPath,
      [program],
      { ...LIMITS, encoding: 'buffer' },
      (error, gif) => {
        if (error) reject(new Error('A replay could not be made', { cause: error }));
        else resolve(gif);
      },
    );
    // If it dies before reading, its exit tells why better than the broken pipe does.
    child.stdin?.on('error', () => undefined).end(JSON.stringify(scenes));
  });
}

/** Makes one replay at a time, which leaves the other cores to clicks. Rejects if too many wait. */
export async function drawReplay(scenes: readonly Scene[]): Promise<Buffer> {
  if (scenes.length === 0) throw new Error('A replay needs at least one scene');
  if (unfinished.size >= MAX_UNFINISHED) throw new Error('Too many replays are waiting');
  const gif = Promise.allSettled(unfinished).then(() => makeGif(scenes));
  unfinished.add(gif);
  return gif.finally(() => unfinished.delete(gif));
}
