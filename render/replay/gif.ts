import { createRequire } from 'node:module';
import type { Scene } from '../../src/app/contract/picture.ts';
import { rasterise } from '../bitmap.ts';
import { cached } from '../cache.ts';
import { boardHeight, layOutBoard } from '../layout/board.ts';
import { indexOf, PALETTE } from '../palette.ts';
import { type Picture, type Piece, WIDTH } from '../picture.ts';

/** The part of gifenc that is used here. The package has no types. */
interface Gifenc {
  GIFEncoder(): {
    writeFrame(pixels: Uint8Array, width: number, height: number, options: object): void;
    finish(): void;
    bytes(): Uint8Array;
  };
}
const gifenc = createRequire(import.meta.url)('gifenc') as Gifenc;

const MAX_BYTES = 2_000_000;
/** The pixels of all frames together, which is what the time depends on. */
const MAX_PIXELS = 66_000_000;

const FIRST_FRAME_MS = 1200;
const FRAME_MS = 450;
const LAST_FRAME_MS = 4000;

const UNCHANGED = 255;
const KEEP_PREVIOUS_FRAME = 1;

const bitmapOf = cached(1000, (piece: Piece) => piece.key, rasterise);

/** At most `limit` items, evenly spread, with the first and the last among them. */
function thinned<T>(items: readonly T[], limit: number): readonly T[] {
  if (items.length <= limit) return items;
  const step = (items.length - 1) / (limit - 1);
  return Array.from({ length: limit }, (_, index) => items[Math.round(index * step)] as T);
}

function compose({ headerHeight, placements }: Picture, frame: Uint8Array): void {
  frame.fill(indexOf('felt')).fill(indexOf('header'), 0, headerHeight * WIDTH);
  for (const { piece, x, y, rows } of placements) {
    const { pixels, width } = bitmapOf(piece);
    for (let row = 0; row < rows; row++) {
      frame.set(pixels.subarray(row * width, (row + 1) * width), (y + row) * WIDTH + x);
    }
  }
}

function encode(scenes: readonly Scene[], height: number): Uint8Array {
  const gif = gifenc.GIFEncoder();
  let shown = new Uint8Array(WIDTH * height).fill(UNCHANGED);
  let next = new Uint8Array(WIDTH * height);
  scenes.forEach((scene, index) => {
    compose(layOutBoard(scene, height), next);
    const rows = keepChanges(shown, next);
    const isLast = index === scenes.length - 1;
    gif.writeFrame(shown.subarray(0, rows * WIDTH), WIDTH, rows, {
      palette: index === 0 ? GIF_PALETTE : undefined,
      delay: isLast ? LAST_FRAME_MS : index === 0 ? FIRST_FRAME_MS : FRAME_MS,
      transparent: index > 0,
      transparentIndex: UNCHANGED,
      dispose: KEEP_PREVIOUS_FRAME,
    });
    [shown, next] = [next, shown];
  });
  gif.finish();
  return gif.bytes();
}

const GIF_PALETTE = Array.from({ length: 256 }, (_, index) => PALETTE[index] ?? [0, 0, 0]);

/** Turns `shown` into what must be drawn over it to give `next`. Returns the rows that matter. */
function keepChanges(shown: Uint8Array, next: Uint8Array): number {
  // Four pixels at a time is quicker, and compresses better than a speckle of single ones.
  const before = new Int32Array(shown.buffer);
  const after = new Int32Array(next.buffer);
  let lastChange = 0;
  for (let at = 0; at < after.length; at++) {
    if (before[at] === after[at]) {
      before[at] = -1;
    } else {
      before[at] = after[at] as number;
      lastChange = at;
    }
  }
  return Math.floor((lastChange * 4) / WIDTH) + 1;
}

/** An animation of the scenes, with as many of them as the limits on time and size allow. */
export function replayGif(scenes: readonly Scene[]): Uint8Array {
  if (scenes.length === 0) throw new Error('A replay needs at least one scene');
  const height = Math.max(...scenes.map(boardHeight));
  let limit = Math.floor(MAX_PIXELS / (WIDTH * height));
  for (;;) {
    const frames = thinned(scenes, limit);
    const bytes = encode(frames, height);
    if (bytes.length < MAX_BYTES) return bytes;
    limit = Math.floor((frames.length * 0.9 * MAX_BYTES) / bytes.length);
  }
}
