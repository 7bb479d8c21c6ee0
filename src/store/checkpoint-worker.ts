import { parentPort, workerData } from 'node:worker_threads';
import { DatabaseSync } from '@photostructure/sqlite';
import { emptyLog } from './checkpoints.ts';

const isBusy = workerData as Int32Array;

parentPort?.on('message', (file: string) => {
  let emptied: boolean;
  try {
    const db = new DatabaseSync(file);
    emptied = emptyLog(db);
    db.close();
  } finally {
    Atomics.store(isBusy, 0, 0);
    Atomics.notify(isBusy, 0);
  }
  parentPort?.postMessage(emptied);
});
