import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { drawingSchema } from '../../adapters/playground/drawing.ts';
import { draw } from '../../render/index.ts';
import { layOutReview } from '../../render/layout/review.ts';
import { layOutStandings } from '../../render/layout/standings.ts';
import { type Picture, WIDTH } from '../../render/picture.ts';
import type {
  Drawing,
  ReviewCard,
  Standing,
  StandingsCard,
} from '../../src/app/contract/picture.ts';
import { REVIEW, STANDINGS, STATS } from './cards.ts';
import { countColour, decode, fidelity, greyDifferences } from './pixels.ts';

const png = async (drawing: Drawing) => (await draw(drawing)).bytes;
const pixelsOf = async (drawing: Drawing) => decode(await png(drawing));
const review = (changes: Partial<ReviewCard>): Drawing => ({
  kind: 'review',
  card: { ...REVIEW, ...changes },
});
const standings = (changes: Partial<StandingsCard>): Drawing => ({
  kind: 'standings',
  card: { ...STANDINGS, ...changes },
});
const bands = ({ placements }: Picture, name: string) =>
  placements.filter(({ piece }) => piece.key.includes(`"${name}"`));

/** Fields that hold codes. Every other string is a word for the player. */
const CODES = ['kind', 'deck', 'mark', 'date', 'to'];
function reworded(drawing: Drawing, reword: (text: string, index: number) => string): Drawing {
  let index = 0;
  return JSON.parse(JSON.stringify(drawing), (key, value) =>
    typeof value === 'string' && !CODES.includes(key) ? reword(value, index++) : value,
  );
}

describe.each<[string, Drawing]>([
  ['stats', { kind: 'stats', card: STATS }],
  ['review', review({})],
  ['standings', standings({ rows: STANDINGS.rows.slice(2, 5) })],
])('the %s picture', (kind, drawing) => {
  it('is stored whole by the playground', async () => {
    const stored = drawingSchema.parse(JSON.parse(JSON.stringify(drawing)));
    expect(stored).toEqual(drawing);
    expect(await draw(stored)).toMatchObject({ type: 'image/png', name: `${kind}.png` });
  });

  it('shows every word that it is given', async () => {
    const original = await png(drawing);
    const words: string[] = [];
    reworded(drawing, (text) => (words.push(text), text));
    for (const [chosen, word] of words.entries()) {
      const changed = reworded(drawing, (text, index) => (index === chosen ? 'Ж語' : text));
      expect((await png(changed)).equals(original), word).toBe(false);
    }
  });

  it('takes any text, however long or empty', async () => {
    const text = fc.oneof(
      fc.constant(''),
      fc.string({ unit: 'binary' }),
      fc.string({ minLength: 90, maxLength: 200 }),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(text, { minLength: 7 }), async (texts) => {
        const changed = reworded(drawing, (_, index) => texts[index % texts.length]!);
        expect((await png(changed)).readUInt32BE(20)).toBeLessThan(1500);
      }),
      { numRuns: 4, seed: 1 },
    );
  });
});

describe('a review', () => {
  const chart = (changes: Partial<ReviewCard>) =>
    pixelsOf(review({ scene: undefined, ...changes }));

  it('is close to the full-colour drawing', async () => {
    expect(fidelity(await png(review({})), layOutReview(REVIEW))).toBeGreaterThan(35);
  });

  it('draws a better chance higher', async () => {
    const pixels = await chart({ chances: [0.9, 0.9, 0.2, 0.2], moments: [] });
    const lineAt = (x: number) =>
      Array.from({ length: pixels.height - 60 }).findIndex((_, y) =>
        countColour(pixels, 'paper', [x, y + 60, 1, 1]),
      );
    expect(lineAt(600) - lineAt(150)).toBe(0.7 * 250);
  });

  it('tells a mistake from bad luck, and the current moment from the others, in greyscale', async () => {
    const legend = { ...REVIEW.legend, mistake: '', 'bad-luck': '' };
    const [mistake, luck, current] = await Promise.all([
      chart({ legend, moments: [{ move: 7, kind: 'mistake' }], current: undefined }),
      chart({ legend, moments: [{ move: 7, kind: 'bad-luck' }], current: undefined }),
      chart({ legend, moments: [{ move: 7, kind: 'mistake' }], current: 7 }),
    ]);
    const inTags = ({ y }: { y: number }) => y < 110;
    expect(greyDifferences(mistake, luck).filter(inTags).length).toBeGreaterThan(300);
    expect(greyDifferences(mistake, current).filter(inTags).length).toBeGreaterThan(2000);
  });

  it.each([1, 11, 22])(
    'covers no tag when moments follow each other from move %i',
    async (first) => {
      const goldIn = async (moves: number[]) => {
        const moments = moves.map((move) => ({ move, kind: 'mistake' as const }));
        return countColour(await chart({ moments, current: first }), 'gold', [0, 58, WIDTH, 40]);
      };
      expect((await goldIn([first, first + 1, first + 2])) / (await goldIn([first]))).toBeCloseTo(
        1,
        1,
      );
    },
  );

  it.each([[[]], [[0.5]], [[2, -1, NaN]], [Array(1100).fill(0.5)]])(
    'draws odd chances, case %#',
    async (chances) => {
      expect((await chart({ chances })).width).toBe(WIDTH);
    },
  );
});

describe('standings', () => {
  const row = (changes: Partial<Standing>): Standing => ({
    place: 5,
    name: 'Ann',
    score: '9',
    ...changes,
  });
  const alone = (changes: Partial<Standing>, final = false) =>
    pixelsOf(standings({ rows: [row(changes)], final }));
  const gaps = (...places: number[]) =>
    bands(
      layOutStandings({ ...STANDINGS, rows: places.map((place) => row({ place })) }),
      'ellipsis',
    ).length;

  it('are close to the full-colour drawing', async () => {
    expect(fidelity(await png(standings({})), layOutStandings(STANDINGS))).toBeGreaterThan(35);
  });

  it('give a shared place the same medal', async () => {
    const card = { ...STANDINGS, rows: [1, 2, 2, 4].map((place) => row({ place })) };
    const pixels = await pixelsOf(standings(card));
    const silver = bands(layOutStandings(card), 'standing').map(
      ({ y, rows }) => countColour(pixels, 'silver', [0, y, 100, rows]) > 300,
    );
    expect(silver).toEqual([false, true, true, false]);
  });

  it('mark help and your own row in greyscale', async () => {
    const plain = await alone({});
    for (const mark of [{ assisted: true }, { own: true }]) {
      const inTile = greyDifferences(plain, await alone(mark)).filter(
        ({ x, y }) => x > 100 && y > 205 && y < 250,
      );
      expect(inTile.length).toBeGreaterThan(150);
    }
  });

  it('show a gap only where places are left out', () => {
    expect([gaps(1, 2, 3), gaps(1, 1, 3), gaps(1, 2, 2), gaps(1, 2, 9), gaps()]).toEqual([
      0, 0, 0, 1, 0,
    ]);
  });

  it('keep a long name clear of the score', async () => {
    const score = '38 moves';
    const changed = greyDifferences(
      await alone({ score }),
      await alone({ score, name: 'W'.repeat(60) }),
    );
    const scored = greyDifferences(await alone({ score }), await alone({ score: '' }));
    expect(Math.max(...changed.map(({ x }) => x))).toBeLessThan(
      Math.min(...scored.map(({ x }) => x)) - 10,
    );
  });
});
