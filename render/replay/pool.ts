import { createRequire } from 'node:module';
import { Piscina } from 'piscina';
import type { Scene } from '../../src/app/contract/picture.ts';

const MAX_WAITING = 16;
const IDLE_MS = 30_000;

let pool: Piscina<readonly Scene[], Uint8Array> | undefined;

/** Makes the GIF on a thread that lives only while it is needed. Rejects if too many wait. */
export async function drawReplay(scenes: readonly Scene[]): Promise<Buffer> {
  pool ??= new Piscina({
    filename: createRequire(import.meta.url).resolve('#replay-worker'),
    minThreads: 0,
    maxThreads: 1,
    maxQueue: MAX_WAITING,
    idleTimeout: IDLE_MS,
  });
  const { buffer, byteOffset, byteLength } = await pool.run(scenes);
  return Buffer.from(buffer, byteOffset, byteLength);
}

/** Finishes the replays that were asked for, and releases the thread. */
export async function closeReplayPool(): Promise<void> {
  const closing = pool;
  pool = undefined;
  await closing?.close();
}
