import { describe, expect, it } from 'vitest';
import { CAP_ROWS, INDEX_ROWS } from '../../render/art/card.ts';
import { glyphPiece } from '../../render/art/glyph.ts';
import { rasterise } from '../../render/bitmap.ts';
import { drawBoard } from '../../render/index.ts';
import { layOutBoard } from '../../render/layout/board.ts';
import { PALETTE } from '../../render/palette.ts';
import type { Scene } from '../../src/app/contract/picture.ts';
import { cardOf, rankLabel, rankOf } from '../../src/engine/cards.ts';
import { colourAt, decode, lightness } from './pixels.ts';
import { tallScene } from './scenes.ts';

const SPADES = Array.from({ length: 13 }, (_, index) => cardOf(index + 1, 'S'));
const [ACROSS, DOWN] = [40, 30];

/** How much ink each pixel has, from 0 to 1. */
type Ink = (x: number, y: number) => number;
const inkOf = (rgb: readonly number[]) => 1 - lightness([...rgb]) / 100;

/** A corner at half size, as on a phone, and moved `shift` pixels to the left. */
function shrunk(ink: Ink, shift = 0): number[] {
  return Array.from({ length: (ACROSS / 2) * (DOWN / 2) }, (_, at) => {
    const [x, y] = [(at % (ACROSS / 2)) * 2 + shift, Math.floor(at / (ACROSS / 2)) * 2];
    return (ink(x, y) + ink(x + 1, y) + ink(x, y + 1) + ink(x + 1, y + 1)) / 4;
  });
}

/** The share of their ink that two corners do not have in common, where they overlap best. */
function difference(one: Ink, other: Ink): number {
  const a = shrunk(one);
  const shares = [-4, -3, -2, -1, 0, 1, 2, 3, 4].map((shift) => {
    const b = shrunk(other, shift);
    const sum = (of: (a: number, b: number) => number) =>
      a.reduce((total, value, at) => total + of(value, b[at]!), 0);
    return 1 - sum(Math.min) / sum(Math.max);
  });
  return Math.min(...shares);
}

/** A board whose last column has `length` cards, and starts with the 13 spades. */
function spadesIn(length: number): Scene {
  const scene = tallScene(52);
  const others = scene.board.columns[6]!.up.filter((card) => !SPADES.includes(card));
  const column = { hidden: 0, up: [...SPADES, ...others].slice(0, length) };
  return { ...scene, board: { ...scene.board, columns: scene.board.columns.with(6, column) } };
}

/** What shows of each spade's rank, with nothing where another card covers it. */
function corners(scene: Scene): { label: string; rows: number; ink: Ink }[] {
  const pixels = decode(drawBoard(scene));
  const { placements } = layOutBoard(scene);
  return SPADES.map((card) => {
    const body = placements.find(({ piece }) => piece.key.startsWith(`card ${card} `))!;
    const inks = Array.from({ length: body.rows }, (_, y) =>
      Array.from({ length: ACROSS }, (_, x) => inkOf(colourAt(pixels, body.x + 2 + x, body.y + y))),
    );
    return { label: rankLabel(rankOf(card)), rows: body.rows, ink: (x, y) => inks[y]?.[x] ?? 0 };
  });
}

/** A lone zero where a rank would be, which is what a Queen with no tail looks like. */
function zero(): Ink {
  const { pixels, width } = rasterise(
    glyphPiece({ text: '0', size: 37, ink: 'black', ground: 'paper' }),
  );
  return (x, y) =>
    x < 5 || x >= 5 + width ? 0 : inkOf(PALETTE[pixels[(y + 9) * width + x - 5]!]!);
}

const stepOf = (length: number) =>
  CAP_ROWS +
  layOutBoard(spadesIn(length)).placements.find(({ piece }) =>
    piece.key.startsWith(`card ${SPADES[0]} `),
  )!.rows;
const lengths = Array.from({ length: 39 }, (_, index) => 14 + index);
/** A column for each spacing that there is, a long one, and the longest. */
const SAMPLES = [
  ...new Set([...new Map(lengths.map((each) => [stepOf(each), each])).values(), 25, 52]),
];

describe('ranks', () => {
  it('are tried at the tightest spacing', () => {
    expect(Math.min(...SAMPLES.map(stepOf))).toBe(INDEX_ROWS);
  });

  it.each(SAMPLES)('are whole and distinct in a column of %i', (length) => {
    const ranks = corners(spadesIn(length));
    ranks.forEach(({ label, ink, rows }, index) => {
      const lastRow = Array.from({ length: ACROSS }, (_, x) => ink(x, rows - 1));
      expect(Math.max(...lastRow), `${label} touches the next card`).toBeLessThan(0.1);
      for (const other of ranks.slice(index + 1)) {
        expect(difference(ink, other.ink), `${label} and ${other.label}`).toBeGreaterThan(0.15);
      }
    });
    const [ten, , queen] = ranks.slice(9);
    expect(difference(queen!.ink, zero())).toBeGreaterThan(0.45);
    expect(difference(queen!.ink, ten!.ink)).toBeGreaterThan(0.45);
  });
});
