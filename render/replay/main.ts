// The process that makes one replay: scenes as JSON on standard input, a GIF on standard output.
import { json } from 'node:stream/consumers';
import type { Scene } from '../../src/app/contract/picture.ts';
import { encodeGif } from './gif.ts';
import { shoot } from './shoot.ts';

// Ctrl+C and service managers signal this process too, while the bot waits for it to finish.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);

process.stdout.write(encodeGif(shoot((await json(process.stdin)) as Scene[])));
