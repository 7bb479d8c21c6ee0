import { parentPort, workerData } from 'node:worker_threads';
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';
import { emptyLog } from './checkpoints.ts';

const isBusy = workerData as Int32Array;
/** Reused, because this thread allocates too little for garbage to be collected soon. */
let db: DatabaseSyncInstance | undefined;

parentPort?.on('message', (file: string) => {
  let emptied: boolean;
  try {
    db ??= new DatabaseSync(file, { open: false });
    db.open();
    emptied = emptyLog(db);
    db.close();
  } finally {
    Atomics.store(isBusy, 0, 0);
    Atomics.notify(isBusy, 0);
  }
  parentPort?.postMessage(emptied);
});
