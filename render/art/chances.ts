import type { MomentKind, ReviewCard } from '../../src/app/contract/picture.ts';
import type { Colour } from '../palette.ts';
import { type Pen, type Piece, WIDTH } from '../picture.ts';
import { band, MARGIN } from './band.ts';
import { paintCurve, type Point, pointsIn, traceLine } from './curve.ts';
import { type Box, fillBox, fillDisc, fillPath, stroke, strokePath, transformed } from './pen.ts';
import { TRIANGLE } from './shapes.ts';
import { writeFitted } from './writing.ts';

const PLOT_LEFT = MARGIN + 62;
const PLOT_TOP = 62;
const PLOT_WIDTH = WIDTH - MARGIN - PLOT_LEFT - 6;

/** A moment's tag holds its sign and the number of its move. */
const TAG_WIDTH = 96;
const TAG_HEIGHT = 44;
const TAG_PITCH = TAG_WIDTH + 8;

const FALL_INKS: Readonly<Record<MomentKind, Colour>> = { mistake: 'red', 'bad-luck': 'sky' };

/** A warning triangle for a mistake, and a die for bad luck. */
export function paintMomentSign(pen: Pen, kind: MomentKind): void {
  if (kind === 'mistake') {
    fillPath(pen, 'red', TRIANGLE);
    stroke(pen, 'red', 4);
    strokePath(pen, 'paper', 4, 'M0 -5 L0 2');
    fillDisc(pen, 'paper', 0, 8.5, 2.4);
  } else {
    fillBox(pen, 'blue', [-15, -15, 30, 30], 7);
    fillBox(pen, 'paper', [-13, -13, 26, 26], 5);
    for (const along of [-7, 0, 7]) fillDisc(pen, 'blue', along, -along, 3.2);
  }
}

/** The middles of the tags: as near to the `wanted` ones as they can be without touching. */
function spreadOut(wanted: readonly number[]): number[] {
  let previous = MARGIN + TAG_WIDTH / 2 - TAG_PITCH;
  const lastPlace = WIDTH - MARGIN - TAG_WIDTH / 2;
  return wanted.map((x, index) => {
    const furthest = lastPlace - (wanted.length - 1 - index) * TAG_PITCH;
    return (previous = Math.min(furthest, Math.max(x, previous + TAG_PITCH)));
  });
}

interface Fall {
  readonly move: number;
  readonly kind: MomentKind;
  readonly isCurrent: boolean;
  readonly from: Point;
  readonly to: Point;
}

/** Joins a fall to its tag, which lies above the plot with its middle at `x`. */
function paintTag(pen: Pen, { move, kind, isCurrent, from }: Fall, x: number): void {
  traceLine(pen, [{ x, y: TAG_HEIGHT }, { x: from.x, y: PLOT_TOP }, from]);
  stroke(pen, isCurrent ? 'gold' : 'mint', isCurrent ? 4 : 2);
  const left = x - TAG_WIDTH / 2;
  fillBox(pen, isCurrent ? 'gold' : 'mint', [left, 2, TAG_WIDTH, TAG_HEIGHT], 11);
  if (!isCurrent) fillBox(pen, 'header', [left + 2, 4, TAG_WIDTH - 4, TAG_HEIGHT - 4], 9);
  transformed(pen, { x: left + 25, y: 24 }, () => paintMomentSign(pen, kind));
  const ink = isCurrent ? 'black' : 'paper';
  writeFitted(pen, String(move), { x: left + 68, y: 35, size: 30, room: 44, ink });
}

function paintFall(pen: Pen, { kind, isCurrent, from, to }: Fall): void {
  const width = isCurrent ? 9 : 6;
  traceLine(pen, [from, to]);
  stroke(pen, isCurrent ? 'gold' : 'paper', width + 6);
  stroke(pen, FALL_INKS[kind], width);
}

/** The chance of winning move by move, on a plot of `plotRows`, with the moments that mattered. */
export function chancesBand({ chances, moments, current }: ReviewCard, plotRows: number): Piece {
  const box: Box = [PLOT_LEFT, PLOT_TOP, PLOT_WIDTH, plotRows];
  const points = pointsIn(box, chances);
  const falls = moments
    .toSorted((a, b) => a.move - b.move)
    .flatMap(({ move, kind }): Fall[] => {
      const [from, to] = [points[move - 1], points[move]];
      return from && to ? [{ move, kind, isCurrent: move === current, from, to }] : [];
    });
  const isTagged = falls.some(({ isCurrent }) => isCurrent);
  const here = current === undefined || isTagged ? undefined : points[current - 1];
  const content = { chances: points, falls, here };
  return band({ content, height: PLOT_TOP + plotRows + 16, ground: 'header' }, (pen) => {
    paintCurve(pen, box, points, 'paper');
    const middles = spreadOut(falls.map(({ from }) => from.x));
    falls.forEach((fall, index) => paintTag(pen, fall, middles[index] ?? fall.from.x));
    const currentLast = falls.toSorted((a, b) => Number(a.isCurrent) - Number(b.isCurrent));
    for (const fall of currentLast) paintFall(pen, fall);
    if (here) fillDisc(pen, 'gold', here.x, here.y, 9);
  });
}
