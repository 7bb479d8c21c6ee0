import { DAY_MARKS, type Figure, type StatsCard } from '../../src/app/contract/picture.ts';
import { gapBand, headingBand, INNER_WIDTH, MARGIN } from '../art/band.ts';
import { DAY_HEIGHT, DAY_PITCH, dayPiece, paintDaySign, weekdaysBand } from '../art/day.ts';
import { legendBands, type LegendEntry } from '../art/legend.ts';
import { titlesBand, trendBand, winsBand, winsLegend } from '../art/records.ts';
import { TRIM } from '../art/table.ts';
import { extended, type Picture, type Piece, place, type Placement } from '../picture.ts';
import { layOutText } from './text.ts';

const GAP = 6;
const TITLE_ROWS = 72;
const FIGURES_ACROSS = 3;
const FIGURE_ROWS = 108;
const WEEK = 7;

function layOutFigures(figures: readonly Figure[]): Placement[] {
  const width = Math.floor(INNER_WIDTH / FIGURES_ACROSS);
  return figures.flatMap(({ label, value }, index) => {
    const x = MARGIN + (index % FIGURES_ACROSS) * width + GAP;
    const top = TITLE_ROWS + Math.floor(index / FIGURES_ACROSS) * FIGURE_ROWS;
    const box = { x, width: width - 2 * GAP, centred: true, ground: 'header' } as const;
    return [
      ...layOutText(value, { ...box, baseline: top + 54, size: 58, ink: 'gold' }),
      ...layOutText(label, { ...box, baseline: top + 94, size: 28, ink: 'mint', kerned: true }),
    ];
  });
}

function layOutHeader({ title, figures }: StatsCard): Picture {
  const height = TITLE_ROWS + Math.ceil(figures.length / FIGURES_ACROSS) * FIGURE_ROWS + 14;
  const line = { x: MARGIN, width: INNER_WIDTH, baseline: 54, size: 44, centred: true };
  const heading = layOutText(title, { ...line, ink: 'paper', ground: 'header', kerned: true });
  return { height, headerHeight: height, placements: [...heading, ...layOutFigures(figures)] };
}

function recordBands({ titles, wins, accuracy, puzzleRating }: StatsCard): Piece[] {
  const bands: Piece[] = [];
  if (titles?.length) bands.push(titlesBand(titles));
  if (wins?.rows.length) {
    const legend = legendBands(winsLegend(wins), 'felt');
    bands.push(headingBand(wins.title, 'felt'), winsBand(wins), ...legend);
  }
  for (const trend of [accuracy, puzzleRating])
    if (trend?.points.length) bands.push(trendBand(trend));
  return bands;
}

function dayLegend({ legend, calendar }: StatsCard): LegendEntry[] {
  if (!legend) return [];
  const shown = DAY_MARKS.filter((mark) => calendar.some((day) => day.mark === mark));
  return shown
    .filter((mark) => mark !== 'none')
    .map((mark) => ({
      name: mark,
      label: legend[mark],
      paint: (pen) => paintDaySign(pen, mark),
    }));
}

function withCalendar(picture: Picture, card: StatsCard): Picture {
  const { calendar, calendarTitle, weekdays } = card;
  const above = extended(picture, [
    headingBand(calendarTitle, 'felt'),
    ...(weekdays ? [weekdaysBand(weekdays)] : []),
  ]);
  const days = calendar.map(({ date, mark }, index) => {
    const y = above.height + Math.floor(index / WEEK) * (DAY_HEIGHT + GAP);
    return place(dayPiece(Number(date.slice(-2)), mark), MARGIN + (index % WEEK) * DAY_PITCH, y);
  });
  const height = above.height + Math.ceil(calendar.length / WEEK) * (DAY_HEIGHT + GAP);
  const withDays = { ...above, height, placements: [...above.placements, ...days] };
  return extended(withDays, legendBands(dayLegend(card), 'felt'));
}

export function layOutStats(card: StatsCard): Picture {
  const header = layOutHeader(card);
  const records = recordBands(card);
  const hasCalendar = card.calendar.length > 0;
  if (records.length === 0 && !hasCalendar) return header;
  const upper = extended(header, [TRIM, ...records]);
  return extended(hasCalendar ? withCalendar(upper, card) : upper, [gapBand(14, 'felt')]);
}
