import { createRequire } from 'node:module';
import { indexOf, PALETTE } from '../palette.ts';
import { WIDTH } from '../picture.ts';
import { type Film, type Frame, thinned } from './film.ts';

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

const FIRST_FRAME_MS = 1200;
const FRAME_MS = 450;
/** A film this short is a line to study, not a whole game. */
const SHORT_FILM = { frames: 11, frameMs: 1800 };
const LAST_FRAME_MS = 4000;

const UNCHANGED = 255;
const KEEP_PREVIOUS_FRAME = 1;
const GIF_PALETTE = Array.from({ length: 256 }, (_, index) => PALETTE[index] ?? [0, 0, 0]);

function compose({ headerHeight, stamps }: Frame, screen: Uint8Array): void {
  screen.fill(indexOf('felt')).fill(indexOf('header'), 0, headerHeight * WIDTH);
  for (const [{ pixels, width }, x, y, rows] of stamps) {
    for (let row = 0; row < rows; row++) {
      screen.set(pixels.subarray(row * width, (row + 1) * width), (y + row) * WIDTH + x);
    }
  }
}

function encode(frames: readonly Frame[], height: number): Uint8Array {
  const gif = gifenc.GIFEncoder();
  let shown = new Uint8Array(WIDTH * height).fill(UNCHANGED);
  let next = new Uint8Array(WIDTH * height);
  const shortestMs = frames.length <= SHORT_FILM.frames ? SHORT_FILM.frameMs : FRAME_MS;
  frames.forEach((frame, index) => {
    compose(frame, next);
    const { columns, rows } = keepChanges(shown, next);
    const isLast = index === frames.length - 1;
    gif.writeFrame(crop(shown, columns, rows), columns, rows, {
      palette: index === 0 ? GIF_PALETTE : undefined,
      delay: isLast ? LAST_FRAME_MS : Math.max(shortestMs, index === 0 ? FIRST_FRAME_MS : 0),
      transparent: index > 0,
      transparentIndex: UNCHANGED,
      dispose: KEEP_PREVIOUS_FRAME,
    });
    [shown, next] = [next, shown];
  });
  gif.finish();
  return gif.bytes();
}

/** Turns `shown` into what must be drawn over it to give `next`. Returns how far that reaches. */
function keepChanges(shown: Uint8Array, next: Uint8Array): { columns: number; rows: number } {
  // Four pixels at a time is quicker, and compresses better than a speckle of single ones.
  const before = new Int32Array(shown.buffer);
  const after = new Int32Array(next.buffer);
  const foursInRow = WIDTH / 4;
  let rightmost = 0;
  let lastChange = 0;
  for (let at = 0; at < after.length; at++) {
    if (before[at] === after[at]) {
      before[at] = -1;
    } else {
      before[at] = after[at] as number;
      rightmost = Math.max(rightmost, at % foursInRow);
      lastChange = at;
    }
  }
  return { columns: (rightmost + 1) * 4, rows: Math.floor(lastChange / foursInRow) + 1 };
}

/** Packs the top left corner into the start of `screen`. gifenc cannot place a frame elsewhere. */
function crop(screen: Uint8Array, columns: number, rows: number): Uint8Array {
  for (let row = 1; row < rows; row++) {
    screen.copyWithin(row * columns, row * WIDTH, row * WIDTH + columns);
  }
  return screen.subarray(0, rows * columns);
}

/** A looping GIF, with fewer frames if all of them would make it too large. */
export function encodeGif({ frames, height }: Film): Uint8Array {
  const bytes = encode(frames, height);
  if (bytes.length < MAX_BYTES) return bytes;
  const fewer = Math.floor((frames.length * 0.9 * MAX_BYTES) / bytes.length);
  return encodeGif({ frames: thinned(frames, fewer), height });
}
