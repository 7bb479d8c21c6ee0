import type { RulesName } from '../../engine/rules.ts';
import { DIFFICULTIES } from '../../solver/contract.ts';
import type { Figure, StatsCard, Trend, WinsByDifficulty } from '../contract/picture.ts';
import type { View } from '../contract/view.ts';
import type { Settings } from '../core/player.ts';
import type { Tally } from '../core/tally.ts';
import type { Streaks } from '../daily/index.ts';
import { illustrate } from '../play/views/board-text.ts';
import type { Puzzler } from '../puzzles/index.ts';
import type { Words } from '../words/index.ts';

const DAYS_IN_TEXT = 7;
const RATINGS_IN_TEXT = 6;
const WEEK = 7;

export interface Stats {
  readonly rules: RulesName;
  readonly tally: Tally;
  /** Game by game, oldest first, from 0 to 100. */
  readonly accuracy: readonly number[];
  readonly daily?: Streaks;
  /** Absent until a puzzle has been rated. */
  readonly puzzles?: Puzzler;
}

export function statsView(words: Words, all: Stats, settings: Settings): View {
  const { stats } = words;
  const rules = words.board.rules[all.rules];
  const figures = figuresOf(words, all);
  const calendar = fromFirstWeekPlayed(all.daily?.calendar ?? []);
  const wins = winsOf(words, all.tally);
  const titles = titlesOf(words, all);
  const card: StatsCard = {
    title: stats.title(rules),
    figures,
    titles,
    wins,
    accuracy: trendOf(words, all.accuracy),
    puzzleRating: all.puzzles && ratingTrendOf(words, all.puzzles.ratings),
    calendarTitle: all.daily ? stats.calendar : '',
    calendar,
    weekdays: stats.weekdays,
    legend: stats.legend,
  };

  const sentences = inWords(words, card, all);
  const picture = {
    drawing: { kind: 'stats', card },
    alt: [card.title, ...sentences].join('\n'),
    text: sentences.map((sentence) => [sentence]),
  } as const;
  const { best, bestAgainstCoach } = all.tally;
  const lines = [
    [{ bold: stats.heading(rules) }],
    // The old record has a place in the picture only until there is a new one.
    ...(best !== undefined && bestAgainstCoach !== undefined
      ? [[stats.figure(stats.oldBest, signed(best))]]
      : []),
    ...(all.puzzles ? [[puzzleRecord(words, all.puzzles)]] : []),
  ];
  return illustrate({ lines }, picture, settings);
}

/** What the picture shows, for a screen reader and for a player who prefers text. */
function inWords(
  { stats, puzzles }: Words,
  card: StatsCard,
  { accuracy, ...all }: Stats,
): string[] {
  const { figures, titles = [], wins, calendar } = card;
  const summary = [...figures, ...titles].map(({ label, value }) => stats.figure(label, value));
  const sentences = summary.length > 0 ? [summary.join(' · ')] : [];
  if (wins) {
    const rows = wins.rows.map(({ label, all, unassisted }) =>
      all > unassisted ? stats.wins.withHelp(label, all, all - unassisted) : `${label} ${all}`,
    );
    sentences.push(stats.figure(wins.title, rows.join(' · ')));
  }
  if (accuracy.length > 0)
    sentences.push(stats.accuracy.average(meanOf(accuracy), accuracy.length));
  if (accuracy.length > 1) sentences.push(stats.accuracy.trend(accuracy));
  const ratings = all.puzzles?.ratings.slice(-RATINGS_IN_TEXT);
  if (ratings) sentences.push(stats.figure(puzzles.ratingTitle, ratings.join(' → ')));
  const days = calendar.flatMap(({ date, mark }) => (mark === 'none' ? [] : [{ date, mark }]));
  if (days.length > 0) sentences.push(stats.recent(days.slice(-DAYS_IN_TEXT)));
  return sentences;
}

/** Leaves out the weeks before the player's first daily, and so every week if there was none. */
function fromFirstWeekPlayed(calendar: StatsCard['calendar']): StatsCard['calendar'] {
  const first = calendar.findIndex(({ mark }) => mark !== 'none' && mark !== 'skipped');
  return first < 0 ? [] : calendar.slice(first - (first % WEEK));
}

function winsOf({ stats: { wins } }: Words, tally: Tally): WinsByDifficulty | undefined {
  if (tally.won === 0) return undefined;
  const rated = DIFFICULTIES.map((rating) => {
    const { unassisted = 0, won = 0 } = tally.byRating?.[rating] ?? {};
    return { label: wins.rows[rating], unassisted, all: won };
  });
  const unrated = rated.reduce(
    (rest, row) => ({
      ...rest,
      unassisted: rest.unassisted - row.unassisted,
      all: rest.all - row.all,
    }),
    { label: wins.rows.unrated, unassisted: tally.unassisted, all: tally.won },
  );
  return {
    title: wins.title,
    legend: wins.legend,
    rows: unrated.all > 0 ? [...rated, unrated] : rated,
  };
}

function trendOf({ stats }: Words, percents: readonly number[]): Trend | undefined {
  if (percents.length === 0) return undefined;
  const { title, value } = stats.accuracy;
  return { title, value: value(meanOf(percents)), points: percents.map((each) => each / 100) };
}

/** The chart runs between whole hundreds, just wide enough for every rating. */
function ratingTrendOf({ puzzles }: Words, ratings: readonly number[]): Trend {
  const low = 100 * Math.floor(Math.min(...ratings) / 100);
  const high = 100 * Math.floor(Math.max(...ratings) / 100) + 100;
  return {
    title: puzzles.ratingTitle,
    value: String(ratings.at(-1)),
    points: ratings.map((rating) => (rating - low) / (high - low)),
    scale: [low, (low + high) / 2, high].map(String),
  };
}

function puzzleRecord(
  { stats, puzzles }: Words,
  { rating, best, solved, played }: Puzzler,
): string {
  const now = stats.figure(puzzles.ratingTitle, String(Math.round(rating.rating)));
  return `${now} · ${puzzles.record(best, solved, played)}`;
}

function meanOf(percents: readonly number[]): number {
  return Math.round(percents.reduce((sum, each) => sum + each) / percents.length);
}

function signed(overPar: number): string {
  return `${overPar > 0 ? '+' : ''}${overPar}`;
}

function titlesOf({ stats }: Words, { daily }: Stats): Figure[] {
  const { weeks = 0, months = 0 } = daily?.titles ?? {};
  return [
    { label: stats.weeksWon, value: String(weeks) },
    { label: stats.monthsWon, value: String(months) },
  ].filter(({ value }) => value !== '0');
}

function figuresOf({ stats }: Words, { tally, daily, puzzles }: Stats): Figure[] {
  const figure = (label: string, value: string | number): Figure => ({
    label,
    value: String(value),
  });
  const best = tally.bestAgainstCoach ?? tally.best;
  const isOld = best !== undefined && tally.bestAgainstCoach === undefined;
  const games = [
    figure(stats.played, tally.played),
    figure(stats.won, tally.won),
    figure(stats.unassisted, tally.unassisted),
    figure(isOld ? stats.oldBest : stats.best, best === undefined ? stats.noBest : signed(best)),
  ];
  const streaks = daily
    ? [figure(stats.currentStreak, daily.current), figure(stats.longestStreak, daily.longest)]
    : [];
  // Someone who plays only puzzles gets no rows of zeros.
  const hasStreak = Boolean(daily?.longest);
  if (tally.played === 0 && (puzzles || hasStreak)) return hasStreak ? streaks : [];
  return [...games, ...streaks];
}
