import rate from 'glicko2-lite';

/** A player's Glicko-2 rating, as plain numbers to store. Show `rating` rounded. */
export interface PlayerRating {
  readonly rating: number;
  /** How unsure the rating still is. It falls with each puzzle, and the rating then moves less. */
  readonly deviation: number;
  readonly volatility: number;
}

/** It leads to puzzles of two moves. */
export const FIRST_RATING: PlayerRating = { rating: 1000, deviation: 250, volatility: 0.06 };

/** A puzzle's rating is an estimate and never moves, so it is always this unsure. */
const PUZZLE_DEVIATION = 100;
const MIN_RATING = 400;
/** The odds of solving that the next puzzle should give: two in three. */
const ODDS = 2;

/** The player's rating after their first try at a puzzle. */
export function ratingAfter(
  { rating, deviation, volatility }: PlayerRating,
  puzzleRating: number,
  solved: boolean,
): PlayerRating {
  const next = rate(rating, deviation, volatility, [
    [puzzleRating, PUZZLE_DEVIATION, Number(solved)],
  ]);
  return { rating: Math.max(MIN_RATING, next.rating), deviation: next.rd, volatility: next.vol };
}

/** The rating to ask of the player's next puzzle. 400 points stand for odds of ten to one. */
export function nextPuzzleRating({ rating }: PlayerRating): number {
  return Math.round(rating - 400 * Math.log10(ODDS));
}

/** Each move adds 100 points, and each halving of the chance of guessing a solution adds 60. */
export function estimateRating(moves: number, guessChance: number): number {
  return Math.round(400 + 100 * moves - 60 * Math.log2(guessChance));
}
