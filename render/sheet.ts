import { setImmediate } from 'node:timers/promises';
import { promisify } from 'node:util';
import { deflate } from 'node:zlib';
import type { DeckStyle } from '../src/app/contract/picture.ts';
import { DECK } from '../src/engine/cards.ts';
import { BACK_ROWS, INDEX_ROWS, paintBack, paintBlank, RADIUS } from './art/card.ts';
import { CARD_HEIGHT, CARD_WIDTH, paintFace } from './art/face.ts';
import { flood, transformed } from './art/pen.ts';
import { type Bitmap, rasterise } from './bitmap.ts';
import { pngFile } from './png/file.ts';

/** Where the cards lie on a sheet. Cell `n` is card `n`, counted along the rows with no gaps. */
export const SHEET = {
  columns: 13,
  rows: 5,
  /** The cell of a face-down card. */
  back: DECK.length,
  /** Pixels of the sheet for each unit of the sizes below. */
  scale: 3,
  cardWidth: CARD_WIDTH,
  cardHeight: CARD_HEIGHT,
  /** The sheet is opaque, so whoever shows a card rounds its corners. */
  radius: RADIUS,
  /** How much of a covered card's top must show, face up and face down. */
  strip: INDEX_ROWS,
  backStrip: BACK_ROWS,
} as const;

const CELL_WIDTH = CARD_WIDTH * SHEET.scale;
const CELL_HEIGHT = CARD_HEIGHT * SHEET.scale;

function paintCell(cell: number, deck: DeckStyle): Bitmap {
  return rasterise({
    key: `cell ${cell} ${deck}`,
    width: CELL_WIDTH,
    height: CELL_HEIGHT,
    paint(pen) {
      flood(pen, 'edge');
      transformed(pen, { scale: SHEET.scale }, () => {
        if (cell === SHEET.back) {
          paintBack(pen);
        } else {
          paintBlank(pen, 'paper', 0, 0);
          paintFace(pen, cell, deck);
        }
      });
    },
  });
}

async function makeSheet(deck: DeckStyle): Promise<Buffer> {
  const [width, height] = [SHEET.columns * CELL_WIDTH, SHEET.rows * CELL_HEIGHT];
  // Each of a PNG's rows starts with a byte that names its filter, and 0 is none.
  const stride = width + 1;
  const scanlines = new Uint8Array(stride * height);
  for (const cell of [...DECK, SHEET.back]) {
    const { pixels } = paintCell(cell, deck);
    const top = Math.floor(cell / SHEET.columns) * CELL_HEIGHT;
    const left = 1 + (cell % SHEET.columns) * CELL_WIDTH;
    for (let y = 0; y < CELL_HEIGHT; y++) {
      const row = pixels.subarray(y * CELL_WIDTH, (y + 1) * CELL_WIDTH);
      scanlines.set(row, (top + y) * stride + left);
    }
    await setImmediate();
  }
  return pngFile(width, height, [await promisify(deflate)(scanlines)]);
}

const sheets: Partial<Record<DeckStyle, Promise<Buffer>>> = {};

/** A deck's 52 faces and its back as one PNG, made once, with clicks let in between the cards. */
export function cardSheet(deck: DeckStyle): Promise<Buffer> {
  return (sheets[deck] ??= makeSheet(deck));
}
