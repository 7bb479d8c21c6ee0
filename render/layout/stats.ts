import type { DayMark, StatsCard } from '../../src/app/contract/picture.ts';
import { DAY_HEIGHT, DAY_WIDTH, dayPiece, LEGEND_SIZE, legendPiece } from '../art/day.ts';
import { TRIM } from '../art/table.ts';
import { type Picture, place, type Placement, WIDTH } from '../picture.ts';
import { layOutText } from './text.ts';

const MARGIN = 19;
const GAP = 6;
const INNER_WIDTH = WIDTH - 2 * MARGIN;
const TITLE_ROWS = 72;
const FIGURES_ACROSS = 3;
const FIGURE_ROWS = 108;

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
const LEGEND: readonly { mark: DayMark; label: string; width: number }[] = [
  { mark: 'won', label: 'Won', width: 102 },
  { mark: 'assisted', label: 'Won with help', width: 198 },
  { mark: 'lost', label: 'Lost', width: 100 },
  { mark: 'playing', label: 'Playing', width: 132 },
  { mark: 'skipped', label: 'Skipped', width: 134 },
];

function layOutFigures(figures: StatsCard['figures']): Placement[] {
  const width = Math.floor(INNER_WIDTH / FIGURES_ACROSS);
  return figures.flatMap(({ label, value }, index) => {
    const x = MARGIN + (index % FIGURES_ACROSS) * width + GAP;
    const top = TITLE_ROWS + Math.floor(index / FIGURES_ACROSS) * FIGURE_ROWS;
    const box = { x, width: width - 2 * GAP, centred: true, ground: 'header' } as const;
    return [
      ...layOutText(value, { ...box, baseline: top + 54, size: 58, ink: 'gold' }),
      ...layOutText(label, { ...box, baseline: top + 94, size: 28, ink: 'mint' }),
    ];
  });
}

function dayX(index: number): number {
  return MARGIN + (index % WEEKDAYS.length) * (DAY_WIDTH + GAP);
}

function layOutCalendar(calendar: StatsCard['calendar'], top: number): Placement[] {
  const heading = { width: DAY_WIDTH, baseline: top - 12, centred: true, size: 25 };
  return [
    ...WEEKDAYS.flatMap((name, index) =>
      layOutText(name, { ...heading, x: dayX(index), ink: 'mint', ground: 'felt' }),
    ),
    ...calendar.map(({ date, mark }, index) => {
      const y = top + Math.floor(index / WEEKDAYS.length) * (DAY_HEIGHT + GAP);
      return place(dayPiece(Number(date.slice(-2)), mark), dayX(index), y);
    }),
  ];
}

function layOutLegend(top: number): Placement[] {
  let x = MARGIN;
  return LEGEND.flatMap(({ mark, label, width }) => {
    const symbol = place(legendPiece(mark), x, top);
    const indent = LEGEND_SIZE + GAP;
    const box = { x: x + indent, width: width - indent, baseline: top + 25, size: 25 };
    x += width;
    return [symbol, ...layOutText(label, { ...box, ink: 'paper', ground: 'felt' })];
  });
}

export function layOutStats({ title, figures, calendarTitle, calendar }: StatsCard): Picture {
  const line = { x: MARGIN, width: INNER_WIDTH, centred: true, ink: 'paper' } as const;
  const headerHeight = TITLE_ROWS + Math.ceil(figures.length / FIGURES_ACROSS) * FIGURE_ROWS + 14;
  const calendarTop = headerHeight + 96;
  const weeks = Math.ceil(calendar.length / WEEKDAYS.length);
  const legendTop = calendarTop + weeks * (DAY_HEIGHT + GAP) + 14;
  const placements = [
    ...layOutText(title, { ...line, baseline: 54, size: 44, ground: 'header' }),
    ...layOutFigures(figures),
  ];
  if (weeks === 0) return { height: headerHeight, headerHeight, placements };
  placements.push(
    place(TRIM, 0, headerHeight),
    ...layOutText(calendarTitle, {
      ...line,
      baseline: headerHeight + 46,
      size: 34,
      ground: 'felt',
    }),
    ...layOutCalendar(calendar, calendarTop),
    ...layOutLegend(legendTop),
  );
  return { height: legendTop + LEGEND_SIZE + MARGIN, headerHeight, placements };
}
