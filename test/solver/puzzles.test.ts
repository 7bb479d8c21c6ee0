import { describe, expect, test } from 'vitest';
import { consider } from '../../src/coach/opinion.ts';
import { settle } from '../../src/engine/automatic.ts';
import { turnedColumn } from '../../src/engine/board.ts';
import { violation } from '../../src/engine/moves.ts';
import { parseMove, readPosition } from '../../src/engine/notation.ts';
import { applyMove, visible } from '../../src/engine/position.ts';
import { RULES } from '../../src/engine/rules.ts';
import { MARGIN_OF_ERROR, type Puzzle } from '../../src/solver/contract.ts';
import { createLocalSolver } from '../../src/solver/local.ts';
import { puzzlesIn } from '../../src/solver/puzzles/compose.ts';
import { FIRST_RATING, nextPuzzleRating, ratingAfter } from '../../src/solver/puzzles/rating.ts';
import { PuzzleStock } from '../../src/solver/puzzles/stock.ts';
import { repeatableRandom } from '../../src/solver/random.ts';
import type { Run } from '../../src/solver/runner.ts';
import { reshuffle } from '../support/reshuffle.ts';
import { canTurnWithin } from './turning.ts';

const rules = RULES.yukon;
const deals: Puzzle[][] = [];
for (let number = 1n; deals.flat().length < 500; number++) deals.push(puzzlesIn(number));
const puzzles = deals.flat();

describe('500 puzzles', () => {
  test('have every length up to six', () => {
    expect(puzzles.map(({ moves }) => moves)).toEqual(expect.arrayContaining([2, 3, 4, 5, 6]));
  });

  test('can be solved in their number of moves and no fewer, by an independent search', () => {
    for (const { position, moves } of puzzles) {
      expect(canTurnWithin(position, moves - 1), position).toBe(false);
      expect(canTurnWithin(position, moves), position).toBe(true);
    }
  });

  test('keep their solution when the face-down cards are reordered', () => {
    const random = repeatableRandom();
    for (const { position, moves, line, column } of puzzles) {
      const dealt = readPosition(position);
      for (const start of [dealt, reshuffle(dealt, random), reshuffle(dealt, random)]) {
        expect(settle(start, rules).moves).toEqual([]);
        const end = line.reduce((now, text) => {
          const move = parseMove(text)!;
          expect(turnedColumn(visible(start), visible(now))).toBeUndefined();
          expect(violation(now, move, rules)).toBeUndefined();
          return settle(applyMove(now, move), rules).position;
        }, start);
        expect(line).toHaveLength(moves);
        expect(end.columns[column].down.length).toBeLessThan(start.columns[column].down.length);
      }
    }
  });

  test('are solved by good play that is not mostly sending cards home', () => {
    for (const { position, line } of puzzles.filter(({ moves }) => moves > 2)) {
      let now = readPosition(position);
      for (const move of line.map((text) => parseMove(text)!)) {
        const opinion = consider(visible(now), rules);
        expect(opinion.chance() - opinion.chanceOf(move)).toBeLessThan(MARGIN_OF_ERROR);
        now = settle(applyMove(now, move), rules).position;
      }
      expect(line.filter((move) => move.endsWith('F')).length).toBeLessThan(line.length / 2);
    }
  });
});

describe('orders', () => {
  const solver = createLocalSolver();

  test.each([900, 1200, 1500])('a puzzle is found near a rating of %i', async (rating) => {
    const puzzle = await solver.findPuzzle({ rating, from: 1n });
    expect(Math.abs(puzzle!.rating - rating)).toBeLessThanOrEqual(75);
  });

  test('a set has the lengths ordered, each from another deal', async () => {
    const lengths = [2, 2, 2, 3, 3, 4, 5];
    const set = (await solver.findPuzzles({ lengths, from: 1n }))!;
    expect(set.map(({ moves }) => moves)).toEqual(lengths);
    const dealOf = ({ position }: Puzzle) =>
      deals.findIndex((found) => found.some((one) => one.position === position));
    expect(new Set(set.map(dealOf)).size).toBe(lengths.length);
  });

  test.each([1, 9, 2.5])('a length of %d is refused', async (length) => {
    expect(await solver.findPuzzles({ lengths: [length], from: 1n })).toBeUndefined();
  });
});

describe('the stock', () => {
  function openStock() {
    const work = { deals: 0, isBroken: false };
    const run = async () => {
      const found = deals[work.deals++ % deals.length];
      // Each copy stands for a puzzle from a new deal.
      const copies = found.map((one) => ({ ...one, position: `${work.deals} ${one.position}` }));
      return work.isBroken ? undefined : copies;
    };
    return { stock: new PuzzleStock(run as Run), work };
  }

  test('serves a crowd from a few searches, even when it is empty', async () => {
    const { stock, work } = openStock();
    const crowd = Array.from({ length: 300 }, (_, player) => stock.takeNear(880, `${player}`));
    expect(await Promise.all(crowd)).not.toContain(undefined);
    expect(work.deals).toBeLessThan(10);
  });

  test('repeats no puzzle for a player, and shares none with a set', async () => {
    const { stock } = openStock();
    const served: (Puzzle | undefined)[] = [];
    for (let round = 0; round < 40; round++) {
      await stock.refill();
      served.push(await stock.takeNear(900, 'ann'));
      const set = (await stock.takeSet({ lengths: [2, 3], from: 1n }))!;
      expect(set.map(({ moves }) => moves)).toEqual([2, 3]);
      served.push(...set);
    }
    expect(new Set(served.map((puzzle) => puzzle!.position)).size).toBe(120);
  });

  test('gives nothing, and stops refilling, when no search can be run', async () => {
    const { stock, work } = openStock();
    work.isBroken = true;
    expect(await stock.takeNear(900, 'ann')).toBeUndefined();
    expect(await stock.takeSet({ lengths: [2], from: 1n })).toBeUndefined();
    expect(await stock.refill()).toBe(false);
  });
});

describe('ratings', () => {
  test('rise more for a harder puzzle, fall with a miss, and steady with play', () => {
    const after = (puzzle: number, solved: boolean) => ratingAfter(FIRST_RATING, puzzle, solved);
    expect(after(1400, true).rating).toBeGreaterThan(after(900, true).rating);
    expect(after(900, true).rating).toBeGreaterThan(FIRST_RATING.rating);
    expect(after(900, false).rating).toBeLessThan(FIRST_RATING.rating);
    expect(after(900, false).deviation).toBeLessThan(FIRST_RATING.deviation);
  });

  test.each([900, 1800])('a player of strength %i solves about two in three', (strength) => {
    const random = repeatableRandom();
    let player = FIRST_RATING;
    let solves = 0;
    for (let count = 0; count < 1000; count++) {
      const puzzle = nextPuzzleRating(player);
      const solved = random() < 1 / (1 + 10 ** ((puzzle - strength) / 400));
      player = ratingAfter(player, puzzle, solved);
      solves += Number(solved);
    }
    expect(solves / 1000).toBeCloseTo(2 / 3, 1);
    expect(Math.abs(player.rating - strength)).toBeLessThan(150);
  });
});
