import type { RulesName } from '../../engine/rules.ts';
import type { Figure, StatsCard } from '../contract/picture.ts';
import type { View } from '../contract/view.ts';
import type { Streaks } from '../daily/streak.ts';
import type { Settings, Tally } from '../records/player.ts';
import type { Words } from '../words/index.ts';
import { illustrate } from './board-text.ts';

const DAYS_IN_TEXT = 7;

export interface Stats {
  readonly rules: RulesName;
  readonly tally: Tally;
  readonly daily?: Streaks;
}

export function statsView(words: Words, all: Stats, settings: Settings): View {
  const { stats } = words;
  const rules = words.board.rules[all.rules];
  const figures = figuresOf(words, all);
  const calendar = all.daily?.calendar ?? [];
  const card: StatsCard = {
    title: stats.title(rules),
    figures,
    calendarTitle: all.daily ? stats.calendar : '',
    calendar,
    weekdays: stats.weekdays,
    legend: stats.legend,
  };

  const summary = figures.map(({ label, value }) => stats.figure(label, value)).join(' · ');
  const days = calendar.flatMap(({ date, mark }) => (mark === 'none' ? [] : [{ date, mark }]));
  const recent = days.length > 0 ? [stats.recent(days.slice(-DAYS_IN_TEXT))] : [];
  const picture = {
    drawing: { kind: 'stats', card },
    alt: [card.title, summary, ...recent].join('. '),
    text: recent.map((line) => [line]),
  } as const;
  return illustrate({ lines: [[{ bold: stats.heading(rules) }], [summary]] }, picture, settings);
}

function figuresOf({ stats }: Words, { tally, daily }: Stats): Figure[] {
  const figure = (label: string, value: string | number): Figure => ({
    label,
    value: String(value),
  });
  const { best } = tally;
  return [
    figure(stats.played, tally.played),
    figure(stats.won, tally.won),
    figure(stats.unassisted, tally.unassisted),
    figure(stats.best, best === undefined ? stats.noBest : `${best > 0 ? '+' : ''}${best}`),
    ...(daily
      ? [figure(stats.currentStreak, daily.current), figure(stats.longestStreak, daily.longest)]
      : []),
  ];
}
