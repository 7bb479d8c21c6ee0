// The process that makes one replay: scenes as JSON on standard input, a GIF on standard output.
import { json } from 'node:stream/consumers';
import type { Scene } from '../../src/app/contract/picture.ts';
import { encodeGif } from './gif.ts';
import { shoot } from './shoot.ts';

process.stdout.write(encodeGif(shoot((await json(process.stdin)) as Scene[])));
