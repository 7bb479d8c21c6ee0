import { execFile, type ExecFileException } from 'node:child_process';
import { createRequire } from 'node:module';
import type { Scene } from '../../src/app/contract/picture.ts';
import { MAX_GIF_BYTES } from './film.ts';

const MAX_UNFINISHED = 16;
const OPTIONS = {
  encoding: 'buffer',
  maxBuffer: MAX_GIF_BYTES,
  timeout: 20_000,
  killSignal: 'SIGKILL',
  // Neither the bot's tokens nor what NODE_OPTIONS preloads belong in the process.
  env: { LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH },
} as const;

const unfinished = new Set<Promise<Buffer>>();

/** In a process, because node-canvas on a thread that has ended crashes a later drawing. */
function runProcess(
  scenes: readonly Scene[],
): Promise<{ error: ExecFileException | null; gif: Buffer }> {
  const program = createRequire(import.meta.url).resolve('#replay');
  return new Promise((resolve) => {
    const child = execFile(process.execPath, [program], OPTIONS, (error, gif) =>
      resolve({ error, gif }),
    );
    // If it dies before reading, its exit tells why better than the broken pipe does.
    child.stdin?.on('error', () => undefined).end(JSON.stringify(scenes));
  });
}

async function makeGif(scenes: readonly Scene[]): Promise<Buffer> {
  let { error, gif } = await runProcess(scenes);
  // Ctrl+C and service managers signal the process too, while the bot waits to finish the click.
  if (error?.signal === 'SIGINT' || error?.signal === 'SIGTERM') {
    ({ error, gif } = await runProcess(scenes));
  }
  if (!error) return gif;
  const end = error.killed ? 'took too long' : `ended with ${error.signal ?? error.code}`;
  throw new Error(`A replay's process ${end}`, { cause: error });
}

/** Makes one replay at a time, which leaves the other cores to clicks. Rejects if too many wait. */
export async function drawReplay(scenes: readonly Scene[]): Promise<Buffer> {
  if (scenes.length === 0) throw new Error('A replay needs at least one scene');
  if (unfinished.size >= MAX_UNFINISHED) throw new Error('Too many replays are waiting');
  const gif = Promise.allSettled(unfinished).then(() => makeGif(scenes));
  unfinished.add(gif);
  return gif.finally(() => unfinished.delete(gif));
}
