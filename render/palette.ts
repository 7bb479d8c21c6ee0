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
  blue: '#173a9e',
  back: '#27508f',
  gold: '#ffc83d',
  cream: '#fff0bd',
  skin: '#fbd9bb',
  cyan: '#3fe0ff',
  ice: '#d3f7ff',
} as const;

export type Colour = keyof typeof COLOURS;
type Rgb = readonly [number, number, number];

const NAMES = Object.keys(COLOURS) as Colour[];
const INKS: Colour[] = ['black', 'red', 'orange', 'blue'];

/** Colours that meet in the artwork, and how many shades smooth the edge between them. */
const MEETINGS: readonly [Colour[], Colour[], number][] = [
  [['paper', 'cream', 'ice'], INKS, 5],
  [['felt', 'header'], ['paper', 'gold', 'mint'], 6],
  [['felt', 'header'], ['cyan', 'moss'], 3],
  [['gold'], [...INKS, 'paper'], 3],
  [['skin'], ['black', 'red'], 4],
  [['black'], ['red', 'orange', 'blue', 'cyan', 'felt'], 2],
  [['back'], ['paper'], 4],
  [['felt'], ['red', 'header'], 2],
];

function rgbOf(colour: Colour): Rgb {
  const value = parseInt(COLOURS[colour].slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

function shadesBetween(from: Rgb, to: Rgb, count: number): Rgb[] {
  return Array.from({ length: count }, (_, step) => {
    const mix = (channel: 0 | 1 | 2): number =>
      Math.round(from[channel] + ((to[channel] - from[channel]) * (step + 1)) / (count + 1));
    return [mix(0), mix(1), mix(2)];
  });
}

/** The colours of every image. It must stay below 256, to leave GIFs a transparent index. */
export const PALETTE: readonly Rgb[] = [
  ...NAMES.map(rgbOf),
  ...MEETINGS.flatMap(([grounds, inks, count]) =>
    grounds.flatMap((ground) =>
      inks.flatMap((ink) => shadesBetween(rgbOf(ground), rgbOf(ink), count)),
    ),
  ),
];

export function indexOf(colour: Colour): number {
  return NAMES.indexOf(colour);
}

export function nearestIndex(red: number, green: number, blue: number): number {
  let nearest = 0;
  let least = Infinity;
  PALETTE.forEach((rgb, index) => {
    const error = 3 * (rgb[0] - red) ** 2 + 4 * (rgb[1] - green) ** 2 + 2 * (rgb[2] - blue) ** 2;
    if (error < least) {
      nearest = index;
      least = error;
    }
  });
  return nearest;
}
