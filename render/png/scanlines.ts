import { BitWriter } from './bits.ts';
import { type Codes, endBlock, MIN_COPY, startBlock, writeCopy, writeLiteral } from './deflate.ts';
import { STRIDE } from './matcher.ts';
import type { Sprite, SpriteRow } from './sprite.ts';

const ADLER_MODULUS = 65521;
const NO_FILTER = 0;

/** Strings sprite rows and flat colour, left to right and top to bottom, into a zlib stream. */
export class ScanlineWriter {
  readonly #out = new BitWriter();
  readonly #codes: Codes;
  /** By length, ready-made: a picture has thousands of them. */
  readonly #copiesFromAbove: readonly { bits: Uint16Array; bitCount: number }[];
  /** Bytes that repeat the row above, held back in case more follow. */
  #repeated = 0;
  #sum = 1;
  #sumOfSums = 0;

  constructor(codes: Codes) {
    this.#codes = codes;
    this.#copiesFromAbove = Array.from({ length: STRIDE }, (_, length) => {
      writeCopy(this.#out, codes, length < MIN_COPY ? 0 : length, STRIDE);
      return { bitCount: this.#out.bitCount, bits: this.#out.take().slice() };
    });
  }

  start(): void {
    this.#out.take();
    this.#repeated = this.#sumOfSums = 0;
    this.#sum = 1;
    this.#out.write(0x0178, 16); // zlib's header: deflate, with a 32 KB window.
    startBlock(this.#out, this.#codes);
  }

  startRow(y: number): void {
    this.#sum %= ADLER_MODULUS;
    this.#sumOfSums %= ADLER_MODULUS;
    this.flat(NO_FILTER, 1, y > 0);
  }

  flat(byte: number, width: number, repeatsAbove: boolean): void {
    this.#checksum(width, byte * width, byte * ((width * (width + 1)) >> 1));
    if (repeatsAbove && this.#repeated + width >= MIN_COPY) {
      this.#repeated += width;
      return;
    }
    this.#flush();
    const literals = width > MIN_COPY ? 1 : width;
    for (let count = 0; count < literals; count++) writeLiteral(this.#out, this.#codes, byte);
    writeCopy(this.#out, this.#codes, width - literals, 1);
  }

  spriteRow({ bits, rows }: Sprite, y: number, width: number): void {
    const row = rows[y] as SpriteRow;
    this.#checksum(width, row.sum, row.sumOfSums);
    this.#repeated += row.lead;
    if (row.bitCount === 0) return;
    this.#flush();
    this.#out.append(bits, row.start, row.bitCount);
    this.#repeated = row.trail;
  }

  /** The stream, in parts that last only until the next `start`. */
  finish(): Uint8Array[] {
    this.#flush();
    endBlock(this.#out, this.#codes);
    const adler = Buffer.allocUnsafe(4);
    adler.writeUInt16BE(this.#sumOfSums % ADLER_MODULUS, 0);
    adler.writeUInt16BE(this.#sum % ADLER_MODULUS, 2);
    return [this.#out.takeBytes(), adler];
  }

  #checksum(width: number, sum: number, sumOfSums: number): void {
    this.#sumOfSums += this.#sum * width + sumOfSums;
    this.#sum += sum;
  }

  #flush(): void {
    const copy = this.#copiesFromAbove[this.#repeated];
    if (copy) this.#out.append(copy.bits, 0, copy.bitCount);
    else writeCopy(this.#out, this.#codes, this.#repeated, STRIDE);
    this.#repeated = 0;
  }
}
