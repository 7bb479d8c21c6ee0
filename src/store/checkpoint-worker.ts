import { parentPort } from 'node:worker_threads';
import { DatabaseSync } from '@photostructure/sqlite';
import { emptyLog } from './checkpoints.ts';

parentPort?.on('message', (file: string) => {
  const db = new DatabaseSync(file);
  const emptied = emptyLog(db);
  db.close();
  parentPort?.postMessage(emptied);
});
