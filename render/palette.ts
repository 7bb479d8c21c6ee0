export const COLOURS = {
  felt: '#17704a',
  header: '#0d4630',
  shade: '#115c3c',
  moss: '#4c9a76',
  mint: '#b9e2cc',
  paper: '#ffffff',
  edge: '#8d958f',
  black: '#16181d',
  red: '#d81e2c',
  orange: '#e56a00',
  blue: '#14328f',
  back: '#1f4587',
  sky: '#6f9bd8',
  gold: '#ffc83d',
  cream: '#fff0bd',
  skin: '#fbd9bb',
  cyan: '#3fe0ff',
  ice: '#d3f7ff',
  lime: '#c2f2ae',
  pink: '#ff94d6',
  plum: '#b0187a',
  blush: '#ffdcf1',
  silver: '#d5dce4',
  bronze: '#e39a5c',
  slate: '#56615b',
} as const;

export type Colour = keyof typeof COLOURS;
type Rgb = readonly [number, number, number];

const NAMES = Object.keys(COLOURS) as Colour[];
const INKS: Colour[] = ['black', 'red', 'orange', 'blue'];

/** Colours that meet in the artwork, and how many shades smooth the edge between them. */
const MEETINGS: readonly [Colour[], Colour[], number][] = [
  [['paper', 'cream', 'ice'], INKS, 3],
  [['paper', 'cream', 'ice'], ['edge'], 1],
  [['felt', 'header'], ['paper', 'gold', 'mint', 'cyan'], 3],
  [['felt', 'header', 'shade'], ['moss', 'edge'], 1],
  [['gold'], INKS, 3],
  [['gold'], ['paper', 'cream'], 1],
  [['skin'], ['black', 'red'], 3],
  [['black'], ['red', 'orange', 'blue', 'cyan', 'felt'], 1],
  [['back'], ['paper', 'sky'], 1],
  [['felt'], ['red', 'header', 'cream', 'ice'], 1],
  [['lime', 'blush'], INKS, 2],
  [['lime', 'blush'], ['edge', 'felt', 'gold'], 1],
  [['felt', 'header', 'black'], ['pink'], 2],
  [['blush'], ['plum'], 2],
  [['silver', 'bronze'], ['black', 'paper', 'red'], 2],
  [['paper', 'cream', 'ice'], ['slate', 'header'], 3],
  [['header'], ['red', 'shade', 'black'], 1],
  [['shade'], ['paper', 'gold', 'mint'], 2],
];

/** A later ramp must fit a pixel better by this much to be chosen over an earlier one. */
const ROUNDING_ERROR = 2;

function rgbOf(colour: Colour): Rgb {
  const value = parseInt(COLOURS[colour].slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

function blend(from: Rgb, to: Rgb, share: number): Rgb {
  const mix = (channel: 0 | 1 | 2): number =>
    Math.round(from[channel] + (to[channel] - from[channel]) * share);
  return [mix(0), mix(1), mix(2)];
}

function minus(a: Rgb, b: Rgb): Rgb {
  return [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
}

function dot(a: Rgb, b: Rgb): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function indexOf(colour: Colour): number {
  return NAMES.indexOf(colour);
}

/** The even steps from one colour to another, as palette indices. */
interface Ramp {
  readonly from: Rgb;
  readonly span: Rgb;
  readonly indices: readonly number[];
}

const palette = NAMES.map(rgbOf);

function addRamp(ground: Colour, ink: Colour, shades: number): Ramp {
  const [from, to] = [rgbOf(ground), rgbOf(ink)];
  const between = Array.from(
    { length: shades },
    (_, step) => palette.push(blend(from, to, (step + 1) / (shades + 1))) - 1,
  );
  return { from, span: minus(to, from), indices: [indexOf(ground), ...between, indexOf(ink)] };
}

const RAMPS = MEETINGS.flatMap(([grounds, inks, shades]) =>
  grounds.flatMap((ground) => inks.map((ink) => addRamp(ground, ink, shades))),
);

/** The colours of every image. They must be fewer than 256, to leave GIFs a transparent index. */
export const PALETTE: readonly Rgb[] = palette;

/**
 * Finds the two colours that a pixel is a blend of, and the nearest shade between them. An edge
 * thus never borrows the shades of other colours, which would tint it and compress badly.
 */
export function paletteIndex(rgb: Rgb): number {
  let nearest = 0;
  let least = Infinity;
  for (const { from, span, indices } of RAMPS) {
    const offset = minus(rgb, from);
    const along = dot(offset, span);
    const length = dot(span, span);
    const share = Math.min(1, Math.max(0, along / length));
    const error = dot(offset, offset) - 2 * share * along + share * share * length;
    if (error < least - ROUNDING_ERROR) {
      nearest = indices[Math.round(share * (indices.length - 1))] as number;
      least = error;
    }
  }
  return nearest;
}
