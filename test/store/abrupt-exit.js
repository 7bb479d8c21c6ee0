// Exits with the store open, just as a checkpoint begins, and prints the size of the log.
import { statSync, writeSync } from 'node:fs';
import { mock } from 'node:test';
import { openStore } from '../../dist/src/store/open.js';

const file = process.argv[2];
const store = await openStore(`sqlite://${file}`);
mock.timers.enable({ apis: ['setTimeout'] });
await store.update('count', () => ({ save: 1, result: undefined }));
mock.timers.tick(5000);
process.on('exit', () => writeSync(1, String(statSync(`${file}-wal`).size)));
process.exit(0);
