import { indexOf } from '../palette.ts';
import { groundAt, type Picture, WIDTH } from '../picture.ts';
import type { ScanlineWriter } from './scanlines.ts';
import type { Sprite } from './sprite.ts';

interface Stretch {
  readonly left: number;
  readonly right: number;
}

const WHOLE_ROW: Stretch = { left: 0, right: WIDTH };
const NOWHERE: readonly Stretch[] = [];

/** A sprite in its place. */
interface Span extends Stretch {
  readonly sprite: Sprite;
  readonly top: number;
  readonly bottom: number;
  /** Where in the sprite the row to be written next starts. */
  next: number;
}

function insertInOrder(spans: Span[], span: Span): void {
  let at = spans.length;
  for (; at > 0 && (spans[at - 1] as Span).left > span.left; at--)
    spans[at] = spans[at - 1] as Span;
  spans[at] = span;
}

function touches(stretches: readonly Stretch[], left: number, right: number): boolean {
  return (
    stretches.length > 0 && stretches.some((other) => other.left < right && other.right > left)
  );
}

/** Writes row `y`. Its ground repeats the row above, except in the `changed` stretches. */
function writeRow(
  out: ScanlineWriter,
  y: number,
  ground: number,
  crossed: readonly Span[],
  changed: readonly Stretch[],
): void {
  out.startRow(y);
  let x = 0;
  for (const span of crossed) {
    const { left, right } = span;
    if (left < x || right > WIDTH) throw new Error(`A piece has no room at ${left}, ${y}`);
    if (left > x) out.flat(ground, left - x, !touches(changed, x, left));
    span.next = out.spriteRow(span.sprite.rows, span.next);
    x = right;
  }
  if (x < WIDTH) out.flat(ground, WIDTH - x, !touches(changed, x, WIDTH));
}

/** Sweeps down the picture, keeping the spans that the row crosses in order from left to right. */
export function writeRows(out: ScanlineWriter, picture: Picture, spans: readonly Span[]): void {
  const waiting = spans.toSorted((a, b) => b.top - a.top);
  let crossed: Span[] = [];
  for (let y = 0; y < picture.height;) {
    const isNewGround = y === 0 || y === picture.headerHeight;
    const changed = isNewGround ? [WHOLE_ROW] : crossed.filter((span) => span.bottom === y);
    crossed = crossed.filter((span) => span.bottom > y);
    while (waiting.at(-1)?.top === y) insertInOrder(crossed, waiting.pop() as Span);

    const ground = indexOf(groundAt(picture, y));
    const groundEnd = y < picture.headerHeight ? picture.headerHeight : picture.height;
    let nextChange = Math.min(groundEnd, waiting.at(-1)?.top ?? groundEnd);
    for (const span of crossed) nextChange = Math.min(nextChange, span.bottom);
    writeRow(out, y++, ground, crossed, changed);
    while (y < nextChange) writeRow(out, y++, ground, crossed, NOWHERE);
  }
}
