import { once } from 'node:events';
import { statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { DatabaseSyncInstance } from '@photostructure/sqlite';

const DELAY_MS = 5000;
const EXIT_PATIENCE_MS = 10_000;

export interface Checkpoints {
  /** Called after each write. */
  soon(): void;
  isRunning(): boolean;
  close(): Promise<void>;
}

/**
 * Empties SQLite's write-ahead log shortly after a write, which puts recent moves on the disk and
 * wipes old copies of records. That waits for the disk, so it has a thread of its own.
 */
export function checkpointsOf(file: string, workerFile?: string): Checkpoints {
  let worker: Worker | undefined;
  let timer: NodeJS.Timeout | undefined;
  let running: Promise<void> | undefined;
  let closed = false;
  /** Holds 1 until the worker has left SQLite. */
  const isBusy = new Int32Array(new SharedArrayBuffer(4));

  /** Ending a thread while it is in the driver aborts the process. */
  function holdUpExit(): void {
    Atomics.wait(isBusy, 0, 1, EXIT_PATIENCE_MS);
  }

  async function emptyInBackground(): Promise<boolean> {
    Atomics.store(isBusy, 0, 1);
    process.on('exit', holdUpExit);
    try {
      workerFile ??= createRequire(import.meta.url).resolve('#checkpoint-worker');
      worker ??= new Worker(workerFile, { execArgv: [], workerData: isBusy });
      worker.postMessage(file);
      const [emptied] = (await once(worker, 'message')) as [boolean];
      worker.unref();
      return emptied;
    } catch {
      worker = undefined;
      return false;
    } finally {
      process.off('exit', holdUpExit);
    }
  }

  function soon(): void {
    timer ??= setTimeout(() => {
      timer = undefined;
      if (closed) return;
      if (running) {
        soon();
        return;
      }
      worker?.ref();
      running = emptyInBackground().then((emptied) => {
        running = undefined;
        if (!emptied) soon();
      });
    }, DELAY_MS).unref();
  }

  return {
    soon,
    isRunning: () => running !== undefined,
    async close() {
      closed = true;
      await running;
      clearTimeout(timer);
      await worker?.terminate();
    },
  };
}

/**
 * False if another connection or a full disk was in the way. The log is then kept, and still valid.
 *
 * This must not prepare a statement. The driver frees one only when it is garbage collected, and
 * until then `close()` leaves the connection and its files open.
 */
export function emptyLog(db: DatabaseSyncInstance): boolean {
  try {
    // Only the last step blocks writers, and the two before leave it next to nothing to do.
    db.exec(`
      PRAGMA wal_checkpoint(PASSIVE);
      PRAGMA wal_checkpoint(PASSIVE);
      PRAGMA wal_checkpoint(TRUNCATE);
    `);
    return statSync(`${db.location()}-wal`).size === 0;
  } catch {
    return false;
  }
}
