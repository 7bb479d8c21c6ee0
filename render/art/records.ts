import type { Figure, Trend, WinsByDifficulty } from '../../src/app/contract/picture.ts';
import { type Pen, type Piece, WIDTH } from '../picture.ts';
import { band, INNER_WIDTH, MARGIN } from './band.ts';
import { paintCurve, pointsIn } from './curve.ts';
import { paintCrown } from './honours.ts';
import type { LegendEntry } from './legend.ts';
import { type Box, fillBox, fillDisc, transformed } from './pen.ts';
import { fitted, write, writeFitted } from './writing.ts';

const GAP = 8;

/** Titles side by side, each on a tile with a crown. The count follows its label, so needs no plural. */
export function titlesBand(titles: readonly Figure[]): Piece {
  const pitch = (INNER_WIDTH + GAP) / titles.length;
  const width = Math.floor(pitch - GAP);
  return band({ content: { titles }, height: 76, ground: 'felt' }, (pen) => {
    titles.forEach(({ label, value }, index) => {
      transformed(pen, { x: MARGIN + Math.round(index * pitch), y: 16 }, () => {
        fillBox(pen, 'gold', [0, 0, width, 60], 11);
        fillBox(pen, 'header', [2, 2, width - 4, 56], 9);
        transformed(pen, { x: 34, y: 31 }, () => paintCrown(pen));
        const count = { x: width - 16, y: 44, size: 40, room: 60 };
        const used = writeFitted(pen, value, { ...count, ink: 'gold', align: 'right' });
        const room = count.x - used - GAP - 64;
        writeFitted(pen, label, { x: 64, y: 40, size: 28, room, ink: 'paper', align: 'left' });
      });
    });
  });
}

const BAR_LEFT = MARGIN + 140;
const BAR_WIDTH = INNER_WIDTH - 140 - 74;
const BAR_PITCH = 40;

/** A bar with a dark line at its end, which parts it from a longer one beneath. */
function paintBar(pen: Pen, colour: 'gold' | 'mint', share: number): void {
  if (share === 0) return;
  const width = Math.max(10, Math.round(share * BAR_WIDTH));
  fillBox(pen, 'header', [BAR_LEFT, 7, Math.min(BAR_WIDTH, width + 4), 26], 5);
  fillBox(pen, colour, [BAR_LEFT, 7, width, 26], 5);
}

/** A bar for each difficulty: all its wins and their number, with the unassisted ones first. */
export function winsBand({ rows }: WinsByDifficulty): Piece {
  const most = Math.max(1, ...rows.map(({ all }) => all));
  const height = rows.length * BAR_PITCH;
  return band({ content: { wins: rows }, height, ground: 'felt' }, (pen) => {
    rows.forEach(({ label, unassisted, all }, index) => {
      transformed(pen, { y: index * BAR_PITCH }, () => {
        const line = { y: 30, size: 28, align: 'left' } as const;
        writeFitted(pen, label, {
          ...line,
          x: MARGIN,
          room: BAR_LEFT - MARGIN - GAP,
          ink: 'paper',
        });
        fillBox(pen, 'header', [BAR_LEFT, 7, BAR_WIDTH, 26], 5);
        paintBar(pen, 'mint', all / most);
        paintBar(pen, 'gold', Math.min(all, unassisted) / most);
        const total = { x: WIDTH - MARGIN, room: 66, ink: 'mint', align: 'right' } as const;
        writeFitted(pen, String(all), { ...line, ...total });
      });
    });
  });
}

export function winsLegend({ legend }: WinsByDifficulty): LegendEntry[] {
  const entry = (colour: 'gold' | 'mint', label: string): LegendEntry => ({
    name: `${colour} bar`,
    label,
    paint: (pen) => fillBox(pen, colour, [-16, -11, 32, 22], 5),
  });
  return [entry('gold', legend.unassisted), entry('mint', legend.all)];
}

/** A figure over time, on a dark tile under its title and headline figure. */
export function trendBand(trend: Trend): Piece {
  return band({ content: { trend }, height: 186, ground: 'felt' }, (pen) => {
    fillBox(pen, 'header', [MARGIN, 14, INNER_WIDTH, 172], 11);
    const [left, right] = [MARGIN + 16, WIDTH - MARGIN - 18];
    const { text, size, width } = fitted(trend.value, 40, 160);
    write(pen, text, { x: right, y: 58, size, ink: 'gold', align: 'right' });
    const room = right - left - width - 16;
    writeFitted(pen, trend.title, { x: left, y: 56, size: 32, room, ink: 'paper', align: 'left' });
    const box: Box = [left + 62, 82, right - left - 62, 84];
    const points = pointsIn(box, trend.points);
    paintCurve(pen, box, points, 'gold', trend.scale);
    for (const { x, y } of points.slice(-1)) fillDisc(pen, 'gold', x, y, 7);
  });
}
