import { BitWriter, wordsFor } from './bits.ts';
import { type Codes, endBlock, MIN_COPY, startBlock, writeCopy, writeLiteral } from './deflate.ts';
import { STRIDE } from './matcher.ts';
import type { Sprite } from './sprite.ts';

const NO_FILTER = 0;

/** Strings sprite rows and flat colour, left to right and top to bottom, into a zlib stream. */
export class ScanlineWriter {
  readonly #out = new BitWriter();
  readonly #codes: Codes;
  /** By length, the bits of a copy from the row above and their count: a picture has thousands. */
  readonly #copiesFromAbove = new Int32Array(2 * STRIDE);
  /** Bytes that repeat the row above, held back in case more follow. */
  #repeated = 0;

  constructor(codes: Codes) {
    this.#codes = codes;
    for (let length = MIN_COPY; length < STRIDE; length++) {
      writeCopy(this.#out, codes, length, STRIDE);
      const { bitCount } = this.#out;
      const [bits = 0] = this.#out.take();
      if (bitCount <= 32) this.#copiesFromAbove.set([bits, bitCount], 2 * length);
    }
  }

  start(): void {
    this.#out.clear();
    this.#repeated = 0;
    this.#out.write(0x0178, 16); // zlib's header: deflate, with a 32 KB window.
    startBlock(this.#out, this.#codes);
  }

  startRow(y: number): void {
    this.flat(NO_FILTER, 1, y > 0);
  }

  flat(byte: number, width: number, repeatsAbove: boolean): void {
    if (repeatsAbove && this.#repeated + width >= MIN_COPY) {
      this.#repeated += width;
      return;
    }
    this.#flush();
    const literals = width > MIN_COPY ? 1 : width;
    for (let count = 0; count < literals; count++) writeLiteral(this.#out, this.#codes, byte);
    writeCopy(this.#out, this.#codes, width - literals, 1);
  }

  /** Writes the row that starts at `at` in a sprite's `rows`, and says where the next one does. */
  spriteRow(rows: Sprite['rows'], at: number): number {
    const bitCount = rows[at + 2] as number;
    this.#repeated += rows[at] as number;
    if (bitCount > 0) {
      this.#flush();
      this.#out.append(rows, at + 3, bitCount);
      this.#repeated = rows[at + 1] as number;
    }
    return at + 3 + wordsFor(bitCount);
  }

  /** The stream up to its checksum. It lasts only until the next `start`. */
  finish(): Uint8Array {
    this.#flush();
    endBlock(this.#out, this.#codes);
    return this.#out.bytes();
  }

  #flush(): void {
    const length = this.#repeated;
    const bitCount = length < STRIDE ? (this.#copiesFromAbove[2 * length + 1] as number) : 0;
    if (bitCount > 0) this.#out.write(this.#copiesFromAbove[2 * length] as number, bitCount);
    else writeCopy(this.#out, this.#codes, length, STRIDE);
    this.#repeated = 0;
  }
}
