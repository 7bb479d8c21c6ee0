import { type Puzzle, PUZZLE_MOVES, type PuzzleOrder, type PuzzleSetOrder } from '../contract.ts';
import type { Run } from '../runner.ts';

/** A puzzle is near a wanted rating if it is within this many points. */
const NEAR = 75;
/** After this many deals, the nearest puzzle so far will do. */
const DEALS_FOR_RATING = 40;
/** For each puzzle of a set. About one deal in 200 has a puzzle of the greatest length. */
const DEALS_FOR_LENGTH = 1500;

// Each deal is a job of its own, so that other players get turns in between.

export async function findPuzzle(
  { rating, from }: PuzzleOrder,
  run: Run,
  asker?: string,
): Promise<Puzzle | undefined> {
  const found: Puzzle[] = [];
  for (let tried = 0; tried < DEALS_FOR_RATING; tried++) {
    const puzzles = await run('puzzlesIn', from + BigInt(tried), asker);
    found.push(...(puzzles ?? []));
    if (!puzzles || puzzles.some((puzzle) => isNear(puzzle, rating))) break;
  }
  return nearest(found, rating);
}

export async function findPuzzles(
  { lengths, from }: PuzzleSetOrder,
  run: Run,
  asker?: string,
): Promise<Puzzle[] | undefined> {
  if (!lengths.every(isPuzzleLength)) return undefined;
  const set = new Map<number, Puzzle>();
  const placeFor = ({ moves }: Puzzle): number =>
    lengths.findIndex((length, place) => length === moves && !set.has(place));
  for (let tried = 0; set.size < lengths.length; tried++) {
    if (tried === DEALS_FOR_LENGTH * lengths.length) return undefined;
    const puzzles = await run('puzzlesIn', from + BigInt(tried), asker);
    if (!puzzles) return undefined;
    const puzzle = longest(puzzles.filter((one) => placeFor(one) >= 0));
    if (puzzle) set.set(placeFor(puzzle), puzzle);
  }
  return lengths.flatMap((_, place) => set.get(place) ?? []);
}

function isPuzzleLength(moves: number): boolean {
  return Number.isInteger(moves) && moves >= PUZZLE_MOVES.min && moves <= PUZZLE_MOVES.max;
}

export function isNear(puzzle: Puzzle, rating: number): boolean {
  return Math.abs(puzzle.rating - rating) <= NEAR;
}

export function nearest(puzzles: readonly Puzzle[], rating: number): Puzzle | undefined {
  return puzzles.toSorted((a, b) => Math.abs(a.rating - rating) - Math.abs(b.rating - rating))[0];
}

/** A deal gives only one puzzle, and long ones are the rarest. */
export function longest(puzzles: readonly Puzzle[]): Puzzle | undefined {
  return puzzles.toSorted((a, b) => b.moves - a.moves)[0];
}
