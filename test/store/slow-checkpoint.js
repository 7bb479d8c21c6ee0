// Holds the write lock as the last step of a checkpoint does when the disk stalls.
import { writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { parentPort } from 'node:worker_threads';
import { DatabaseSync } from '@photostructure/sqlite';

parentPort.once('message', async (file) => {
  const db = new DatabaseSync(file);
  db.exec('BEGIN IMMEDIATE');
  writeFileSync(`${file}.locked`, '');
  await setTimeout(1500);
  db.close();
  parentPort.postMessage(true);
});
