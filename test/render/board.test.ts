import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CAP_ROWS } from '../../render/art/card.ts';
import { draw, drawBoard, warmUp } from '../../render/index.ts';
import { layOutBoard } from '../../render/layout/board.ts';
import { type Placement, WIDTH } from '../../render/picture.ts';
import { DECK_STYLES, type Scene } from '../../src/app/contract/picture.ts';
import { type Card, cardOf, DECK, SUITS } from '../../src/engine/cards.ts';
import { deal } from '../../src/engine/deal.ts';
import { colourAt, decode, fidelity, greyDifferences, lightness, seen } from './pixels.ts';
import { playedScenes, sceneOf, tallScene, wonGame } from './scenes.ts';

const opening = sceneOf(deal(617n));
const won = wonGame().at(-1)!;

function bodyOf(scene: Scene, card: Card): Placement {
  return layOutBoard(scene).placements.find(({ piece }) => piece.key.startsWith(`card ${card} `))!;
}

function changes(scene: Scene, marks: Partial<Scene>) {
  return greyDifferences(decode(drawBoard(scene)), decode(drawBoard({ ...scene, ...marks })));
}

const anyCard = fc.constantFrom(...DECK);
const anyMove = fc.record({ card: anyCard, to: fc.oneof(fc.nat(6), fc.constant('home' as const)) });
const anyText = fc.oneof(fc.string({ size: 'medium' }), fc.string({ unit: 'binary' }));
const anyScene = fc.record({
  board: fc
    .oneof(
      fc.constantFrom(...wonGame()),
      fc.tuple(fc.integer({ min: 7, max: 52 }), fc.nat(6)).map((size) => tallScene(...size)),
    )
    .map((scene) => scene.board),
  deck: fc.constantFrom(...DECK_STYLES),
  moved: anyCard,
  turned: fc.array(anyCard),
  movable: fc.array(anyCard),
  hint: anyMove,
  played: fc.option(anyMove, { nil: undefined }),
  title: anyText,
  detail: anyText,
});

describe('a board', () => {
  it('is a PNG that depends on the scene alone', async () => {
    const first = await draw({ kind: 'board', scene: opening });
    expect(first).toMatchObject({ type: 'image/png', name: 'board.png' });
    const copy = Buffer.from(first.bytes);
    warmUp();
    drawBoard(won);
    expect(first.bytes.equals(copy)).toBe(true);
    expect(drawBoard(structuredClone(opening)).equals(copy)).toBe(true);
  });

  it.each([
    ['opening', opening],
    ['mid-game', playedScenes(3).at(-1)!],
    ['four-colour', { ...tallScene(25), deck: 'four-colour', hint: { card: 7, to: 2 } }],
    ['won', won],
  ] as [string, Scene][])('is close to the full-colour drawing: %s', (_, scene) => {
    expect(fidelity(drawBoard(scene), layOutBoard(scene))).toBeGreaterThan(35);
  });

  it('shows every card and clips nothing, whatever the columns, marks and captions', () => {
    fc.assert(
      fc.property(anyScene, (scene) => {
        const { height, placements } = layOutBoard(scene);
        expect(placements.filter(({ y, rows }) => y < 0 || y + rows > height)).toEqual([]);
        const { columns } = scene.board;
        const shown = columns.flatMap(({ up }) => up.map((card) => bodyOf(scene, card).rows));
        expect(Math.min(...shown) + CAP_ROWS).toBeGreaterThanOrEqual(33);
        expect(placements.filter(({ piece }) => piece.key.startsWith('back'))).toHaveLength(
          columns.reduce((sum, column) => sum + column.hidden, 0),
        );
        expect(drawBoard(scene).readUInt32BE(20)).toBe(height);
      }),
      { numRuns: 60, seed: 1 },
    );
  });

  it('keeps ranks and suits 8 pixels high on small screens, up to a column of 25', () => {
    const scene = tallScene(25);
    const pixels = decode(drawBoard(scene));
    const scale = Math.min(330 / WIDTH, 350 / pixels.height);
    for (const card of scene.board.columns[6]!.up.slice(0, -1)) {
      const { x, y, rows } = bodyOf(scene, card);
      for (const left of [x + 3, x + 50]) {
        const inked = Array.from({ length: rows }, (_, row) =>
          Array.from({ length: 36 }, (_, across) => colourAt(pixels, left + across, y + row)),
        ).filter((row) => row.some((colour) => lightness(colour) < 85));
        expect(inked.length * scale).toBeGreaterThanOrEqual(8);
      }
    }
  });

  it('grows in steps, not with every card', () => {
    const heights = [7, 11, 12, 13, 16, 17].map((length) => layOutBoard(tallScene(length)).height);
    expect(heights).toEqual([660, 660, 756, 756, 756, 852]);
  });

  it('shows the banner once the game is won, and not before', () => {
    expect(changes(won, { banner: 'Ann won!' }).length).toBeGreaterThan(1000);
    expect(changes(opening, { banner: 'You won!' })).toEqual([]);
  });
});

describe('marks', () => {
  const scene = sceneOf('- / jc QS JH / qd KD / js TS / KC QH / KS / KH QC');
  const card = cardOf(10, 'S');
  const laneOf = ({ x }: { x: number }) => Math.floor((x - 9) / 98);

  it('can be told from each other in greyscale, on the marked card only', () => {
    const variants = [
      {},
      { movable: [card] },
      { moved: card },
      { turned: [card] },
      { hint: { card, to: 1 } },
      { played: { card, to: 1 } },
    ];
    const pictures = variants.map((marks) => decode(drawBoard({ ...scene, ...marks })));
    pictures.forEach((one, index) => {
      for (const other of pictures.slice(index + 1)) {
        const changed = greyDifferences(one, other);
        expect(changed.filter((pixel) => laneOf(pixel) === 3).length).toBeGreaterThan(80);
        expect(changed.filter((pixel) => ![1, 3].includes(laneOf(pixel)))).toEqual([]);
      }
    });
  });

  it.each([
    ['a column', scene, card, 1, 1],
    ['an empty column', scene, cardOf(13, 'D'), 0, 0],
    ['a foundation', scene, cardOf(12, 'H'), 'home', 4],
    ['an empty foundation', opening, cardOf(1, 'D'), 'home', 6],
  ] as const)('point to %s', (_, before, card, to, lane) => {
    const { headerHeight } = layOutBoard(before);
    for (const marks of [{ hint: { card, to } }, { played: { card, to } }]) {
      const there = changes(before, marks).filter(
        (pixel) => laneOf(pixel) === lane && pixel.y < headerHeight === (to === 'home'),
      );
      expect(there.length).toBeGreaterThan(300);
    }
  });

  it.each([{}, { moved: card }, { turned: [card] }])(
    'show that a card can move, beside %j',
    (marks) => {
      const paperOf = (movable: Card[]) => {
        const marked = { ...scene, ...marks, movable };
        const { x, y } = bodyOf(marked, card);
        return colourAt(decode(drawBoard(marked)), x + 3, y + 40);
      };
      expect(lightness(paperOf([])) - lightness(paperOf([card]))).toBeGreaterThan(3);
    },
  );

  it.each([
    ['go to one column', { card: cardOf(11, 'H'), to: 4 }, { card, to: 4 }],
    ['take one card', { card, to: 1 }, { card, to: 4 }],
  ])('show both the move played and the better one when they %s', (_, played, hint) => {
    for (const alone of [{ played }, { hint }]) {
      expect(changes({ ...scene, ...alone }, { played, hint }).length).toBeGreaterThan(300);
    }
  });

  it('show a move that was also the best as played', () => {
    const played = { card, to: 1 };
    expect(changes({ ...scene, played }, { hint: played })).toEqual([]);
  });

  it('follow a card home, even when others have covered it', () => {
    for (const marks of [{ moved: cardOf(1, 'H') }, { turned: [cardOf(1, 'H')] }]) {
      expect(new Set(changes(scene, marks).map(laneOf))).toEqual(new Set([4]));
    }
  });
});

describe.each(DECK_STYLES)('the %s deck', (deck) => {
  const scene = { ...tallScene(52), deck };
  const pixels = decode(drawBoard(scene));
  const [clubs, diamonds, hearts, spades] = SUITS.map((suit) => {
    const { x, y } = bodyOf(scene, cardOf(5, suit));
    return colourAt(pixels, x + 71, y + 16);
  }) as [number[], number[], number[], number[]];

  it('has as many inks as its name says', () => {
    const inks = new Set([clubs, diamonds, hearts, spades].map(String));
    expect(inks.size).toBe(deck === 'classic' ? 2 : 4);
  });

  it.each(['greyscale', 'deuteranopia'] as const)(
    'keeps red lighter than black in %s',
    (vision) => {
      const reds = [diamonds, hearts].map((ink) => lightness(ink, vision));
      const blacks = [clubs, spades].map((ink) => lightness(ink, vision));
      expect(Math.min(...reds) - Math.max(...blacks)).toBeGreaterThan(20);
      expect(Math.max(...reds)).toBeLessThan(65);
    },
  );

  it('keeps red warm and black cool with deuteranopia', () => {
    const isWarm = (ink: number[]) => seen(ink, 'deuteranopia')[0]! > seen(ink, 'deuteranopia')[2]!;
    expect([clubs, diamonds, hearts, spades].map(isWarm)).toEqual([false, true, true, false]);
  });
});
