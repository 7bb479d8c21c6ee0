import type { TextMetrics } from 'canvas';
import { nodeCanvas } from '../canvas.ts';
import { drawable, type Font, fontsFor, readFont } from '../fonts/characters.ts';
import { type Colour, COLOURS } from '../palette.ts';
import type { Pen } from '../picture.ts';

/** The shares of its size at which text is tried, before it is cut short. */
export const SHRINKING = [1, 0.94, 0.88, 0.82, 0.76, 0.66, 0.56];

interface Writing {
  readonly x: number;
  /** The baseline. */
  readonly y: number;
  readonly size: number;
  readonly ink: Colour;
  /** Which part of the text lies at `x`: its centre, unless told otherwise. */
  readonly align?: 'left' | 'right';
}

const loaded = new Set<Font>();
let ruler: Pen | undefined;

/** A font is read when some text first needs it. */
function familyOf(font: Font): string {
  const family = `yukon-${font}`;
  if (!loaded.has(font)) {
    const { FontFace, fonts } = nodeCanvas();
    fonts.add(new FontFace(family, readFont(font)));
    loaded.add(font);
  }
  return family;
}

function setFont(pen: Pen, text: string, size: number): void {
  pen.font = `${size}px ${Array.from(fontsFor(`${text} `), familyOf).join(', ')}`;
}

export function measure(text: string, size: number): TextMetrics {
  ruler ??= nodeCanvas().createCanvas(1, 1).getContext('2d');
  setFont(ruler, text, size);
  return ruler.measureText(text);
}

/** Writes text that is known to be drawable and to fit. */
export function write(pen: Pen, text: string, { x, y, size, ink, align }: Writing): void {
  setFont(pen, text, size);
  pen.textAlign = align ?? 'center';
  pen.fillStyle = COLOURS[ink];
  pen.fillText(text, x, y);
}

/** Any text, made drawable, shrunk, and if need be cut short, to be no wider than `room`. */
export function fitted(
  anyText: string,
  fullSize: number,
  room: number,
): { text: string; size: number; width: number } {
  let text = drawable(anyText);
  const fullWidth = measure(text, fullSize).width;
  const share = SHRINKING.find((each) => fullWidth * each <= room) ?? Math.min(...SHRINKING);
  const size = fullSize * share;
  let width = fullWidth * share;
  while (width > room && text.length > 1) {
    const kept = Math.min(text.length - 2, Math.floor((text.length * room) / width));
    text = `${text.slice(0, kept).trimEnd()}…`;
    width = measure(text, size).width;
  }
  return { text, size, width };
}

/** Writes any text within `room`, and returns the width that it took. */
export function writeFitted(
  pen: Pen,
  anyText: string,
  writing: Writing & { room: number },
): number {
  const { text, size, width } = fitted(anyText, writing.size, writing.room);
  write(pen, text, { ...writing, size });
  return width;
}
