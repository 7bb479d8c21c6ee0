import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { draw } from '../../render/index.ts';
import { layOutStats } from '../../render/layout/stats.ts';
import type { DayMark, StatsCard } from '../../src/app/contract/picture.ts';
import { colourAt, decode, fidelity, lightness } from './pixels.ts';
import { DAY_MARKS, STATS } from './scenes.ts';

const drawStats = async (card: StatsCard) => (await draw({ kind: 'stats', card })).bytes;

/** Which pixels of a day stand out from its tile: its shape, with no colour or tone left. */
async function shapeOf(mark: DayMark): Promise<boolean[]> {
  const card = { ...STATS, calendar: [{ date: '2026-02-02', mark }] };
  const pixels = decode(await drawStats(card));
  const { x, y } = layOutStats(card).placements.find(({ piece }) => piece.key.startsWith('day'))!;
  const tile = lightness(colourAt(pixels, x + 45, y + 3));
  return Array.from({ length: 40 * 40 }, (_, at) => {
    const colour = colourAt(pixels, x + 46 + (at % 40), y + 7 + Math.floor(at / 40));
    return Math.abs(lightness(colour) - tile) > 30;
  });
}

describe('the stats picture', () => {
  it('is close to the full-colour drawing', async () => {
    expect(fidelity(await drawStats(STATS), layOutStats(STATS))).toBeGreaterThan(35);
  });

  it('gives each kind of day a shape of its own', async () => {
    const shapes = await Promise.all(DAY_MARKS.map(shapeOf));
    shapes.forEach((shape, index) => {
      for (const other of shapes.slice(index + 1)) {
        expect(shape.filter((inked, at) => inked !== other[at]).length).toBeGreaterThan(80);
      }
    });
  });

  it('fits any number of figures and days, and any text', async () => {
    const text = fc.string({ maxLength: 30 });
    const cards = fc.record({
      title: text,
      figures: fc.array(fc.record({ label: text, value: text }), { maxLength: 6 }),
      calendarTitle: text,
      calendar: fc.subarray([...STATS.calendar]),
    });
    await fc.assert(
      fc.asyncProperty(cards, async (card) => {
        const { height, placements } = layOutStats(card);
        expect(placements.filter(({ y, rows }) => y < 0 || y + rows > height)).toEqual([]);
        expect(decode(await drawStats(card)).height).toBe(height);
      }),
      { numRuns: 20 },
    );
  });
});
