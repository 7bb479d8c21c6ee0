import type { Line } from '../../contract/view.ts';
import { command, line } from '../parts.ts';
import { count, shortDate } from './grammar.ts';

/** Rated puzzles, and what a puzzle says in a daily or a race. */
export const puzzles = {
  goal: (length: number): string => `Turn a card in ${count(length, 'move')}`,
  /** The goal, for a picture. */
  title: (length: number): string => `Turn a card in ${length}`,
  movesLeft: (left: number): string => `${count(left, 'move')} left`,
  solvedBanner: 'Solved!',
  /** Shown with a player's first puzzle. */
  rule: 'Make any face-down card turn over. Cards that go home by themselves cost no move.',
  tryOf: (number: number, tries: number): string => `try ${number} of ${tries}`,
  rating: (value: string): string => `rating ${value}`,
  missed: (played: string): Line => [
    { bold: 'No card turned' },
    ` after ${played}. Try again from the start.`,
  ],
  hint: (column: number): Line => [{ bold: 'Hint:' }, ` turn the card in column ${column}.`],
  solved: (number: number): string =>
    number === 1 ? 'Solved on the first try!' : `Solved on try ${number}.`,
  outOfTries: 'Out of tries.',
  skipped: 'Skipped.',
  solution: 'Solution',
  /** For a player who solved it with other moves. */
  otherWay: 'Another way',
  stepOf: (step: number, steps: number): string => `move ${step} of ${steps}`,
  moved: 'Your puzzle has moved to another message.',
  noneFound: "I couldn't find a puzzle just now. Please try again in a moment.",
  /** From here to `stepOn`, buttons. */
  start: 'Try a puzzle',
  next: 'Next puzzle',
  takeHint: 'Hint (−1 try)',
  retry: 'Next try',
  skip: 'Skip',
  stepThrough: 'Step by step',
  stepBack: '‹ Step',
  stepOn: 'Step ›',
  /** These two are for the stats. */
  ratingTitle: 'Puzzle rating',
  record: (best: number, solved: number, played: number): string =>
    `best ${best} · ${solved} of ${played} solved on the first try`,
  /** From here on, a daily of puzzles. */
  dailyHeading: (date: string): string => `Daily puzzles · ${shortDate(date)}`,
  puzzleOf: (number: number, all: number): string => `Puzzle ${number} of ${all}`,
  howItRanks: (time: number): Line => [
    'Three puzzles, three tries each: 10, 6 or 3 points, by the try that solves it. Closes ',
    { time },
    '.',
  ],
  earned: (number: number, earned: number): string =>
    earned > 0
      ? `You solved puzzle ${number}, for ${count(earned, 'point')}!`
      : `Puzzle ${number} stays unsolved.`,
  solvedOf: (solved: number, all: number): string => `${solved} of ${all} solved`,
  stillPlaying: 'still playing',
  solutionsWait: (time: number): Line => [
    'The solutions come when the day closes: ',
    { time },
    '.',
  ],
  closed: 'This day has closed, so nothing more counts.',
  solutionsGone: "I no longer have that day's puzzles.",
  /** `won` is how many solved all three. */
  recap: (date: string, played: number, won: number): string =>
    `Puzzles of ${shortDate(date)}: ${played} played, and ${won === 0 ? 'nobody' : won} solved all three.`,
  hardest: (number: number, solved: number, played: number): string =>
    `Puzzle ${number} was the hardest: ${solved} of ${played} solved it.`,
  /** How an admin's status names it. */
  format: 'Three puzzles a day',
};

export const puzzleObjections = {
  'not-in-puzzle': line("A puzzle doesn't allow that. Play one of the moves."),
  'few-moves-left': (most: number): Line => [
    `This try has only ${count(most, 'move')} left, so I played none of those.`,
  ],
  'no-puzzle': line('You have no puzzle yet. ', command('puzzle'), ' sets one.'),
  'damaged-puzzle': line(
    "Sorry, that puzzle is damaged and I can't open it. ",
    command('puzzle'),
    ' sets another.',
  ),
  'puzzle-over': line('That puzzle is over. ', command('puzzle'), ' sets another.'),
  'daily-puzzle-over': line('That puzzle is over. ', command('daily'), ' shows where you stand.'),
  'last-try': line('That costs a try, and this is your last one.'),
};
