import { createCanvas, type Canvas } from 'canvas';
import { PNG } from 'pngjs';
import { type Colour, COLOURS } from '../../render/palette.ts';
import { type Picture, WIDTH } from '../../render/picture.ts';

/** Red, green, blue and alpha for each pixel. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

export function decode(png: Buffer): Pixels {
  return PNG.sync.read(png);
}

/** The same artwork the plain way: every piece painted afresh, in full colour, on one canvas. */
export function paintInFullColour({ height, headerHeight, placements }: Picture): Canvas {
  const canvas = createCanvas(WIDTH, height);
  const pen = canvas.getContext('2d');
  pen.fillStyle = COLOURS.felt;
  pen.fillRect(0, 0, WIDTH, height);
  pen.fillStyle = COLOURS.header;
  pen.fillRect(0, 0, WIDTH, headerHeight);
  for (const { piece, x, y, rows } of placements) {
    pen.save();
    pen.translate(x, y);
    pen.beginPath();
    pen.rect(0, 0, piece.width, rows);
    pen.clip();
    piece.paint(pen);
    pen.restore();
  }
  return canvas;
}

/** Peak signal-to-noise ratio in decibels, between a PNG and its picture in full colour. */
export function fidelity(png: Buffer, picture: Picture): number {
  const { data } = decode(png);
  const ideal = paintInFullColour(picture)
    .getContext('2d')
    .getImageData(0, 0, WIDTH, picture.height).data;
  let squares = 0;
  for (let at = 0; at < ideal.length; at++) squares += (data[at]! - ideal[at]!) ** 2;
  return 10 * Math.log10(255 ** 2 / (squares / (WIDTH * picture.height * 3)));
}

export function colourAt({ data, width }: Pixels, x: number, y: number): number[] {
  const at = (y * width + x) * 4;
  return [...data.subarray(at, at + 3)];
}

/** How many pixels in a box are exactly this colour. */
export function countColour(
  pixels: Pixels,
  colour: Colour,
  [left, top, width, height]: number[],
): number {
  let count = 0;
  for (let y = top!; y < top! + height!; y++) {
    for (let x = left!; x < left! + width!; x++) {
      if (`#${Buffer.from(colourAt(pixels, x, y)).toString('hex')}` === COLOURS[colour]) count++;
    }
  }
  return count;
}

function linear(channel: number): number {
  const value = channel / 255;
  return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
}

const LUMINANCE = [0.2126, 0.7152, 0.0722];

/** Matrices on linear RGB. Deuteranopia's is from Machado, Oliveira and Fernandes, 2009. */
export const VISIONS = {
  greyscale: [LUMINANCE, LUMINANCE, LUMINANCE],
  deuteranopia: [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ],
};

const dot = (a: number[], b: number[]) => a.reduce((sum, value, at) => sum + value * b[at]!, 0);

/** A colour as someone sees it, in linear RGB. */
export function seen(rgb: number[], vision: keyof typeof VISIONS): number[] {
  return VISIONS[vision].map((row) => Math.max(0, dot(row, rgb.map(linear))));
}

/** CIE L*, from 0 for black to 100 for white. */
export function lightness(rgb: number[], vision: keyof typeof VISIONS = 'greyscale'): number {
  const luminance = dot(LUMINANCE, seen(rgb, vision));
  return luminance > 0.008856 ? 116 * Math.cbrt(luminance) - 16 : 903.3 * luminance;
}

/** The pixels at which two pictures of one size clearly differ in greyscale. */
export function greyDifferences(a: Pixels, b: Pixels): { x: number; y: number }[] {
  const found = [];
  for (let at = 0; at < a.width * a.height; at++) {
    if (a.data[at * 4 + 1] === b.data[at * 4 + 1]) continue;
    const [x, y] = [at % a.width, Math.floor(at / a.width)];
    if (Math.abs(lightness(colourAt(a, x, y)) - lightness(colourAt(b, x, y))) > 25) {
      found.push({ x, y });
    }
  }
  return found;
}
