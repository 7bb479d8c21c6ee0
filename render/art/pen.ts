import { type Colour, COLOURS } from '../palette.ts';
import type { Pen } from '../picture.ts';

export type Box = readonly [x: number, y: number, width: number, height: number];

export function flood(pen: Pen, colour: Colour): void {
  pen.fillStyle = COLOURS[colour];
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
}

export function fill(pen: Pen, colour: Colour): void {
  pen.fillStyle = COLOURS[colour];
  pen.fill();
}

export function stroke(pen: Pen, colour: Colour, width: number): void {
  pen.strokeStyle = COLOURS[colour];
  pen.lineWidth = width;
  pen.lineJoin = pen.lineCap = 'round';
  pen.stroke();
}

export function traceBox(pen: Pen, box: Box, radius: number): void {
  pen.beginPath();
  pen.roundRect(...box, radius);
}

export function fillBox(pen: Pen, colour: Colour, box: Box, radius = 0): void {
  traceBox(pen, box, radius);
  fill(pen, colour);
}

export function fillDisc(pen: Pen, colour: Colour, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  fill(pen, colour);
}

/** Traces SVG path data that uses only the absolute commands M, L, Q, C and Z. */
export function trace(pen: Pen, path: string): void {
  pen.beginPath();
  for (const step of path.match(/[MLQCZ][^MLQCZ]*/g) ?? []) {
    const [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0] = step.match(/-?[\d.]+/g)?.map(Number) ?? [];
    if (step.startsWith('M')) pen.moveTo(a, b);
    else if (step.startsWith('L')) pen.lineTo(a, b);
    else if (step.startsWith('Q')) pen.quadraticCurveTo(a, b, c, d);
    else if (step.startsWith('C')) pen.bezierCurveTo(a, b, c, d, e, f);
    else pen.closePath();
  }
}

export function fillPath(pen: Pen, colour: Colour, path: string): void {
  trace(pen, path);
  fill(pen, colour);
}

export function strokePath(pen: Pen, colour: Colour, width: number, path: string): void {
  trace(pen, path);
  stroke(pen, colour, width);
}

/** Runs `paint` with the origin moved, and undoes whatever it does to the pen. */
export function transformed(
  pen: Pen,
  { x = 0, y = 0, scale = 1, turn = 0 }: { x?: number; y?: number; scale?: number; turn?: number },
  paint: () => void,
): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(turn);
  pen.scale(scale, scale);
  paint();
  pen.restore();
}

/** Runs `paint` as it is, and again flipped about x = 0. */
export function mirrored(pen: Pen, paint: () => void): void {
  paint();
  pen.save();
  pen.scale(-1, 1);
  paint();
  pen.restore();
}
