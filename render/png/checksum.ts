import type { Bitmap } from '../bitmap.ts';
import { indexOf } from '../palette.ts';
import { groundAt, type Picture, WIDTH } from '../picture.ts';
import { STRIDE } from './matcher.ts';

// Adler-32 follows from two totals: that of the bytes, and that of each byte times its offset in
// the stream. Both add up piece by piece, so no pixel is read to check a picture.

const MODULUS = 65521;

/** For each number of a bitmap's top rows, their two totals as if they began the stream. */
export type Totals = Float64Array;

interface Area {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

export function totalsOf({ pixels, width, height }: Bitmap): Totals {
  const totals = new Float64Array(2 * (height + 1));
  for (let y = 0, plain = 0, weighted = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const byte = pixels[y * width + x] as number;
      plain += byte;
      weighted += byte * (y * STRIDE + x);
    }
    totals.set([plain, weighted], 2 * (y + 1));
  }
  return totals;
}

/** The Adler-32 of a picture's scanlines, whose filter bytes are all 0. */
export function checksumOf(
  picture: Picture,
  spans: readonly (Area & { readonly sprite: { readonly totals: Totals } })[],
): Buffer {
  const { height, headerHeight } = picture;
  const [header, felt] = [indexOf(groundAt(picture, 0)), indexOf(groundAt(picture, height))];
  let plain = 0;
  let weighted = 0;

  function addFlat(byte: number, left: number, right: number, top: number, bottom: number): void {
    const sum = byte * (right - left) * Math.max(0, bottom - top);
    plain += sum;
    weighted += sum * offsetOf((left + right - 1) / 2, (top + bottom - 1) / 2);
  }

  function addGround(sign: 1 | -1, { left, right, top, bottom }: Area): void {
    addFlat(sign * header, left, right, top, Math.min(bottom, headerHeight));
    addFlat(sign * felt, left, right, Math.max(top, headerHeight), bottom);
  }

  addGround(1, { left: 0, right: WIDTH, top: 0, bottom: height });
  for (const span of spans) {
    const at = 2 * (span.bottom - span.top);
    const sum = span.sprite.totals[at] as number;
    addGround(-1, span);
    plain += sum;
    weighted += (span.sprite.totals[at + 1] as number) + sum * offsetOf(span.left, span.top);
  }

  const length = height * STRIDE;
  const checksum = Buffer.allocUnsafe(4);
  checksum.writeUInt16BE((length * (plain + 1) - weighted) % MODULUS, 0);
  checksum.writeUInt16BE((plain + 1) % MODULUS, 2);
  return checksum;
}

function offsetOf(x: number, y: number): number {
  return y * STRIDE + 1 + x;
}
