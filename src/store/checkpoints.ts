import { statSync } from 'node:fs';
import BackgroundDatabase from 'libsql/promise';

const DELAY_MS = 5000;

export interface Checkpoints {
  /** Called after each write. */
  soon(): void;
  close(): Promise<void>;
}

/**
 * Empties SQLite's write-ahead log shortly after a write, which puts recent moves on the disk and
 * wipes old copies of records. That waits for the disk, so it has a connection off the event loop.
 */
export function checkpointsOf(file: string): Checkpoints {
  const db = new BackgroundDatabase(file, {});
  let timer: NodeJS.Timeout | undefined;
  let running = Promise.resolve();
  let closed = false;

  async function emptyLog(): Promise<boolean> {
    // Only the last step holds up writers, and the two before leave it next to nothing to do.
    for (const mode of ['PASSIVE', 'PASSIVE', 'TRUNCATE']) {
      await (db.exec(`PRAGMA wal_checkpoint(${mode})`) as Promise<unknown>);
    }
    return statSync(`${file}-wal`).size === 0;
  }

  function soon(): void {
    timer ??= setTimeout(() => {
      timer = undefined;
      running = running.then(async () => {
        // Another process or a full disk may be in the way. The log is then kept, and still valid.
        if (!closed && !(await emptyLog().catch(() => false))) soon();
      });
    }, DELAY_MS).unref();
  }

  return {
    soon,
    async close() {
      closed = true;
      await running;
      clearTimeout(timer);
      await emptyLog().catch(() => false);
      db.close();
    },
  };
}
