import { describe, expect, it } from 'vitest';
import { cardSheet, SHEET } from '../../render/index.ts';
import { cardOf, DECK } from '../../src/engine/cards.ts';
import { colourAt, decode, type Pixels } from './pixels.ts';

const { columns, scale, cardWidth, cardHeight, strip } = SHEET;

function colourIn(sheet: Pixels, cell: number, x: number, y: number): string {
  const [left, top] = [(cell % columns) * cardWidth, Math.floor(cell / columns) * cardHeight];
  return colourAt(sheet, (left + x) * scale, (top + y) * scale).join();
}

describe('a card sheet', () => {
  it('has 53 cells that differ within the strip that shows of a covered card', async () => {
    const sheet = decode(await cardSheet('classic'));
    expect([sheet.width, sheet.height]).toEqual([
      columns * cardWidth * scale,
      SHEET.rows * cardHeight * scale,
    ]);
    const strips = [...DECK, SHEET.back].map((cell) =>
      Array.from({ length: cardWidth * strip }, (_, at) =>
        colourIn(sheet, cell, at % cardWidth, Math.floor(at / cardWidth)),
      ).join(),
    );
    expect(new Set(strips).size).toBe(53);
    expect(colourIn(sheet, cardOf(5, 'D'), 71, 18)).toBe('216,30,44');
  });

  it("is in the player's deck, and is made once", async () => {
    const png = await cardSheet('four-colour');
    expect(colourIn(decode(png), cardOf(5, 'D'), 71, 18)).toBe('229,106,0');
    expect(await cardSheet('four-colour')).toBe(png);
  });
});
