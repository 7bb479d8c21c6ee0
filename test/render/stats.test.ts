import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { draw } from '../../render/index.ts';
import { layOutStats } from '../../render/layout/stats.ts';
import { DAY_MARKS, type DayMark, type StatsCard } from '../../src/app/contract/picture.ts';
import { STATS } from './cards.ts';
import { colourAt, countColour, decode, fidelity, lightness } from './pixels.ts';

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

  it('draws wins in proportion, with the unassisted ones in gold', async () => {
    const goldIn = async (unassisted: number) => {
      const wins = { ...STATS.wins!, rows: [{ label: '', unassisted, all: 80 }] };
      const card = { ...STATS, wins };
      const { y } = layOutStats(card).placements.find(({ piece }) => piece.key.includes('"wins"'))!;
      return countColour(decode(await drawStats(card)), 'gold', [0, y + 20, 560, 1]);
    };
    expect(await goldIn(0)).toBe(0);
    expect((await goldIn(60)) / (await goldIn(20))).toBeCloseTo(3, 1);
  });

  it('fits any number of figures and days, and any text', async () => {
    const text = fc.string({ maxLength: 30 });
    const cards = fc.record({
      title: text,
      figures: fc.array(fc.record({ label: text, value: text }), { maxLength: 6 }),
      titles: fc.array(fc.record({ label: text, value: text }), { maxLength: 3 }),
      calendarTitle: text,
      calendar: fc.subarray([...STATS.calendar]),
    });
    await fc.assert(
      fc.asyncProperty(cards, async (card) => {
        const { height, placements } = layOutStats(card);
        expect(placements.filter(({ y, rows }) => y < 0 || y + rows > height)).toEqual([]);
        expect(decode(await drawStats(card)).height).toBe(height);
      }),
      { numRuns: 20, seed: 1 },
    );
  });

  it('draws a card that has only figures and a calendar', async () => {
    const { title, figures, calendarTitle, calendar } = STATS;
    const { height } = decode(await drawStats({ title, figures, calendarTitle, calendar }));
    expect(height).toBeLessThan(layOutStats(STATS).height - 400);
  });
});
