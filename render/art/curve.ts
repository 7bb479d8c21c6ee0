import type { Colour } from '../palette.ts';
import type { Pen } from '../picture.ts';
import { type Box, fill, fillBox, stroke } from './pen.ts';
import { write } from './writing.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Spreads shares, from 0 to 1, evenly across a box. A single one lies at its right edge. */
export function pointsIn([left, top, width, height]: Box, shares: readonly number[]): Point[] {
  return shares.map((share, index) => ({
    x: Math.round(left + (shares.length > 1 ? index / (shares.length - 1) : 1) * width),
    y: Math.round(top + (1 - Math.min(1, Math.max(0, share || 0))) * height),
  }));
}

export function traceLine(pen: Pen, points: readonly Point[]): void {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
}

/** A line through `points` with the area under it shaded, on a scale that is written to its left. */
export function paintCurve(
  pen: Pen,
  box: Box,
  points: readonly Point[],
  ink: Colour,
  scale: readonly string[] = ['0%', '50%', '100%'],
): void {
  const [left, top, width, height] = box;
  const feet = [points.at(-1), points[0]].map((end) => ({ x: end?.x ?? left, y: top + height }));
  traceLine(pen, [...points, ...feet]);
  fill(pen, 'felt');
  for (const [index, label] of scale.entries()) {
    const y = Math.round(top + (1 - index / (scale.length - 1)) * height);
    fillBox(pen, 'moss', [left, y, width, 1]);
    write(pen, label, { x: left - 9, y: y + 8, size: 24, ink: 'mint', align: 'right' });
  }
  traceLine(pen, points);
  stroke(pen, ink, 4);
}
