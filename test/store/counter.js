// Adds to one counter, from a process of its own: counter.js URL KEY TIMES_AT_ONCE [forever]
import { once } from 'node:events';
import { openStore } from '../../dist/src/store/open.js';

const [url, key, times, forever] = process.argv.slice(2);
const store = await openStore(url);
const add = () => store.update(key, (count = 0) => ({ save: count + 1, result: count + 1 }));

process.send('ready');
await once(process, 'message');
do {
  const counts = await Promise.all(Array.from({ length: Number(times) }, add));
  await new Promise((sent) => process.send(counts, sent));
} while (forever);
await store.close();
process.disconnect();
