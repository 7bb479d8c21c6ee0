import type { BitWriter } from './bits.ts';
import { type HuffmanCode, huffmanCode, reversed } from './huffman.ts';

// The parts of RFC 1951 that one block with its own Huffman codes needs.

export const MIN_COPY = 3;
export const MAX_COPY = 258;
export const MAX_DISTANCE = 32768;

const END_OF_BLOCK = 256;
const LITERAL_SYMBOLS = 286;
const DISTANCE_SYMBOLS = 30;

/** A byte as it is, or a copy of earlier bytes. */
export type Token = number | { readonly length: number; readonly distance: number };

export interface Codes {
  readonly literals: HuffmanCode;
  readonly distances: HuffmanCode;
}

function lengthExtraBits(length: number): number {
  return length === MAX_COPY ? 0 : Math.max(0, 29 - Math.clz32(length - MIN_COPY));
}

function lengthSymbol(length: number): number {
  const extra = lengthExtraBits(length);
  return length === MAX_COPY ? 285 : 257 + 4 * extra + ((length - MIN_COPY) >> extra);
}

export function distanceExtraBits(distance: number): number {
  return Math.max(0, 30 - Math.clz32(distance - 1));
}

function distanceSymbol(distance: number): number {
  const extra = distanceExtraBits(distance);
  return 2 * extra + ((distance - 1) >> extra);
}

/** The codes that suit `sample` best. They can write any other tokens too. */
export function codesFor(sample: readonly Token[]): Codes {
  const literals = new Array<number>(LITERAL_SYMBOLS).fill(0);
  const distances = new Array<number>(DISTANCE_SYMBOLS).fill(0);
  const tally = (counts: number[], symbol: number): void => {
    counts[symbol] = (counts[symbol] ?? 0) + 1;
  };
  for (const token of sample) {
    tally(literals, typeof token === 'number' ? token : lengthSymbol(token.length));
    if (typeof token !== 'number') tally(distances, distanceSymbol(token.distance));
  }
  return { literals: huffmanCode(literals), distances: huffmanCode(distances) };
}

function writeSymbol(out: BitWriter, code: HuffmanCode, symbol: number): void {
  out.write(code.bits[symbol] as number, code.lengths[symbol] as number);
}

function writeLowBits(out: BitWriter, value: number, count: number): void {
  out.write(value & ((1 << count) - 1), count);
}

export function writeLiteral(out: BitWriter, codes: Codes, byte: number): void {
  writeSymbol(out, codes.literals, byte);
}

/** Writes a copy of `MIN_COPY` bytes or more, in as many parts as it takes. */
export function writeCopy(out: BitWriter, codes: Codes, total: number, distance: number): void {
  for (let left = total; left > 0;) {
    const length = left <= MAX_COPY ? left : Math.min(MAX_COPY, left - MIN_COPY);
    writeSymbol(out, codes.literals, lengthSymbol(length));
    writeLowBits(out, length - MIN_COPY, lengthExtraBits(length));
    writeSymbol(out, codes.distances, distanceSymbol(distance));
    writeLowBits(out, distance - 1, distanceExtraBits(distance));
    left -= length;
  }
}

export function startBlock(out: BitWriter, { literals, distances }: Codes): void {
  out.write(0b101, 3); // The last block, with codes of its own.
  out.write(LITERAL_SYMBOLS - 257, 5);
  out.write(DISTANCE_SYMBOLS - 1, 5);
  // The code for code lengths is the plainest: no repeat symbols, and four bits for each length.
  out.write(19 - 4, 4);
  for (let index = 0; index < 19; index++) out.write(index < 3 ? 0 : 4, 3);
  for (const length of literals.lengths) out.write(reversed(length, 4), 4);
  for (const length of distances.lengths) out.write(reversed(length, 4), 4);
}

export function endBlock(out: BitWriter, codes: Codes): void {
  writeSymbol(out, codes.literals, END_OF_BLOCK);
}
