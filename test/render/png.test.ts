import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rasterise } from '../../render/bitmap.ts';
import { indexOf, PALETTE } from '../../render/palette.ts';
import { groundAt, type Picture, type Piece, place, WIDTH } from '../../render/picture.ts';
import { createPngEncoder } from '../../render/png/encoder.ts';
import { huffmanCode } from '../../render/png/huffman.ts';
import { typicalPieces } from '../../render/typical.ts';
import { decode } from './pixels.ts';

const encoder = createPngEncoder(typicalPieces());

/** A piece of stripes and blots, whose rows partly repeat. */
function blotted(width: number, height: number, blots: number[][]): Piece {
  return {
    key: JSON.stringify([width, height, blots]),
    width,
    height,
    paint(pen) {
      for (const [colour = 0, x = 0, y = 0, across = WIDTH, down = 99] of [[4], ...blots]) {
        pen.fillStyle = `rgb(${PALETTE[colour % PALETTE.length]!.join()})`;
        pen.fillRect(x % width, y % height, across, down);
      }
    },
  };
}

/** Pieces side by side, each at a height of its own and with some of its rows covered. */
const pictures = fc
  .record({
    headerHeight: fc.nat(70),
    parts: fc.array(
      fc.record({
        gap: fc.nat(5),
        width: fc.oneof(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 250, max: 270 })),
        y: fc.nat(10),
        rows: fc.integer({ min: 1, max: 60 }),
        blots: fc.array(fc.array(fc.nat(255), { minLength: 5, maxLength: 5 })),
      }),
    ),
  })
  .map(({ headerHeight, parts }): Picture => {
    let right = 0;
    const placements = parts.map(({ gap, width, y, rows, blots }) => {
      right += gap + width;
      return place(blotted(width, 60, blots), right - width, y, rows);
    });
    const fitting = placements.filter(({ piece, x }) => x + piece.width <= WIDTH);
    return { height: 70, headerHeight, placements: fitting };
  });

function scanlinesOf(picture: Picture): Buffer {
  const rows = Array.from({ length: picture.height }, (_, y) =>
    Buffer.alloc(WIDTH + 1, indexOf(groundAt(picture, y))).fill(0, 0, 1),
  );
  for (const { piece, x, y, rows: count } of picture.placements) {
    const { pixels, width } = rasterise(piece);
    for (let row = 0; row < count; row++) {
      rows[y + row]!.set(pixels.subarray(row * width, (row + 1) * width), x + 1);
    }
  }
  return Buffer.concat(rows);
}

describe('the PNG encoder', () => {
  it('writes exactly the pixels of any picture, with checksums that zlib and pngjs accept', () => {
    fc.assert(
      fc.property(pictures, (picture) => {
        const png = encoder.encode(picture);
        const stream = png.subarray(png.indexOf('IDAT') + 4, -16);
        expect(inflateSync(stream).equals(scanlinesOf(picture))).toBe(true);
        expect(decode(png)).toMatchObject({ width: WIDTH, height: picture.height });
      }),
      { numRuns: 150 },
    );
  });

  it('refuses pieces that overlap or stick out, and is unharmed by it', () => {
    const piece = blotted(10, 10, []);
    const at = (...lefts: number[]) =>
      encoder.encode({
        height: 20,
        headerHeight: 0,
        placements: lefts.map((x) => place(piece, x, 3)),
      });
    const before = at(0, 10);
    expect(() => at(0, 9)).toThrow('no room');
    expect(() => at(WIDTH - 9)).toThrow('no room');
    expect(at(0, 10)).toEqual(before);
  });

  it('makes complete codes of at most 15 bits, however lopsided the counts', () => {
    const { lengths } = huffmanCode(Array.from({ length: 30 }, (_, symbol) => 2 ** symbol));
    expect(Math.max(...lengths)).toBeLessThanOrEqual(15);
    expect(lengths.reduce((sum, length) => sum + 2 ** -length, 0)).toBe(1);
  });

  it('leaves a palette index free for transparency', () => {
    expect(PALETTE.length).toBeLessThan(256);
  });
});
