import { createRequire } from 'node:module';
import { Piscina } from 'piscina';
import type { Scene } from '../../src/app/contract/picture.ts';
import { PictureUnavailable } from '../unavailable.ts';
import type { Film } from './film.ts';
import { shoot } from './shoot.ts';

const MAX_UNFINISHED = 16;
/** An idle thread keeps the buffers of its last replays, and a new one starts in about 0.1 s. */
const IDLE_MS = 500;

let pool: Piscina<Film, Uint8Array> | undefined;
let onShed: (() => void) | undefined;
const unfinished = new Set<Promise<Buffer>>();

/** Has `listener` called for each replay that is turned away. */
export function onReplayShed(listener: () => void): void {
  onShed = listener;
}

async function makeGif(scenes: readonly Scene[]): Promise<Buffer> {
  const film = await shoot(scenes);
  pool ??= new Piscina({
    filename: createRequire(import.meta.url).resolve('#replay-worker'),
    minThreads: 0,
    maxThreads: 1,
    // The worker is plain JavaScript, and starts sooner without this process's loaders.
    execArgv: [],
    idleTimeout: IDLE_MS,
    resourceLimits: { maxYoungGenerationSizeMb: 3 },
  });
  const { buffer, byteOffset, byteLength } = await pool.run(film);
  return Buffer.from(buffer, byteOffset, byteLength);
}

/** Encodes the GIF on a thread that lives only while it is needed. Rejects if too many wait. */
export async function drawReplay(scenes: readonly Scene[]): Promise<Buffer> {
  if (unfinished.size >= MAX_UNFINISHED) {
    onShed?.();
    throw new PictureUnavailable('busy', 'Too many replays are waiting');
  }
  const gif = makeGif(scenes);
  unfinished.add(gif);
  return gif.finally(() => unfinished.delete(gif));
}

/** Finishes the replays that were asked for, and releases the thread. */
export async function closeReplayPool(): Promise<void> {
  await Promise.allSettled(unfinished);
  const closing = pool;
  pool = undefined;
  await closing?.close();
}
