import type { Colour } from '../palette.ts';
import type { Pen } from '../picture.ts';
import { fill, fillBox, fillDisc, fillPath, mirrored, stroke, trace } from './pen.ts';
import { CROWN } from './shapes.ts';
import { write } from './writing.ts';

/** For first, second and third place. */
export const METALS: readonly Colour[] = ['gold', 'silver', 'bronze'];

/** A crown, 40 across, around the origin. */
export function paintCrown(pen: Pen): void {
  fillPath(pen, 'red', 'M-14 6 C-20 -16 20 -16 14 6 Z');
  trace(pen, CROWN);
  fill(pen, 'gold');
  stroke(pen, 'black', 1.5);
  fillBox(pen, 'black', [-14.5, 6.4, 29, 1.2]);
  mirrored(pen, () => {
    for (const [x, y] of [
      [0, -14],
      [18, -9],
    ] as const) {
      fillDisc(pen, 'black', x, y, 3.2);
      fillDisc(pen, 'paper', x, y, 2);
    }
  });
  fillPath(pen, 'red', 'M0 -4 L3 0.5 L0 5 L-3 0.5 Z');
}

/** A medal around the origin, on a ribbon that reaches `drop` above it. */
export function paintMedal(pen: Pen, place: number, drop: number): void {
  mirrored(pen, () => fillPath(pen, 'red', `M-6 -14 L8 ${-drop} L23 ${-drop} L9 -14 Z`));
  fillDisc(pen, 'black', 0, 0, 23);
  fillDisc(pen, METALS[place - 1] ?? 'paper', 0, 0, 21);
  pen.beginPath();
  pen.arc(0, 0, 17.5, 0, 2 * Math.PI);
  stroke(pen, 'paper', 1.5);
  write(pen, String(place), { x: 0, y: 10, size: 29, ink: 'black' });
}
