import { movesOf, playedOut } from '../../src/app/puzzles/index.ts';
import { wordsFor } from '../../src/app/words/index.ts';
import type { Puzzle, Solver } from '../../src/solver/contract.ts';
import { createLocalSolver } from '../../src/solver/local.ts';
import type { Store } from '../../src/store/store.ts';
import { dump } from './bot.ts';
import { type Answer, moveLabels, type Player } from './player.ts';

/** Looks up what no player is told: the rated puzzle that someone is on, with its solution. */
export async function secretPuzzle(store: Store): Promise<Puzzle> {
  return Object.values(await dump(store, 'puzzler:'))[0].attempt.puzzle;
}

/** The labels of the buttons that solve a puzzle. */
export function solvingLabels(puzzle: Puzzle, language?: string): string[] {
  const { cards } = wordsFor(language);
  return movesOf(playedOut(puzzle)).map(({ from, move }) => cards.move(from, move));
}

/** Spends a whole try on moves that are no part of the solution. */
export async function miss(player: Player, puzzle: Puzzle): Promise<Answer> {
  const right = solvingLabels(puzzle);
  for (;;) {
    const offered = moveLabels(player.current);
    const answer = await player.press(offered.find((each) => !right.includes(each)) ?? offered[0]);
    if (!/moves? left/.test(answer.text)) return answer;
  }
}

/** The real solver, except that it sets these puzzles in turn. */
export function setting(...puzzles: Puzzle[]): Solver {
  // Bots that share this solver and a seed ask with the same numbers, and get the same puzzles.
  const asked = new Set<bigint>();
  return {
    ...createLocalSolver(),
    findPuzzle: async ({ from }) => puzzles[[...asked.add(from)].indexOf(from) % puzzles.length],
    findPuzzles: async () => puzzles,
  };
}

/** Of two, three and four moves, from `yukon puzzle`. The last one's first two moves can be swapped. */
export const PUZZLES: readonly Puzzle[] = [
  {
    position:
      '3D 2S AH 4H 4S 6D TC 9D 8C 7D / JD TS 3S JH 6C 6H 5C 7S 2C QS 2H AS QH TD / 2d 7C / 9h 5h 5s 3C AC TH 8S 6S / jc kd ad 3h 4C 4D 8H 8D 9C / 5d kc QC / 7h 9s kh ks qd JS',
    moves: 2,
    line: ['TD>7', 'JS>2'],
    column: 6,
    rating: 926,
  },
  {
    position:
      '5S / 7d 2D 5C JD 4H / 5h 6d 8H 5D KD 9D TC / 9c ad jh AS 4C TH 8S 8C / qc 4d ks 7s 8D 7H 3C AH JC / 6h 3s 2h qd 3d JS 9H 2S 6C 6S / kh 2c td qs qh 3h KC 9S 7C TS 4S',
    moves: 3,
    line: ['5D>6', '7C>3', '8D>7'],
    column: 4,
    rating: 1030,
  },
  {
    position:
      '5C 4D / TS / 5H / 8h 8D 7C 7S 9H / 3c 6d 6c jd 5S 4C 3H AC 8S 6S 5D / td 4s 2s ks 6h TC JS / as 9s 8c kh ah KC QH 2C 2D KD QC JH 9C 3D 2H QD JC TH 9D 4H 3S QS 7H 7D',
    moves: 4,
    line: ['9D>2', 'TH>6', '9C>6', 'TC>7'],
    column: 5,
    rating: 1371,
  },
];

/** Its solution turns the last face-down card, so all 52 then go home. */
export const LAST_CARD: Puzzle = {
  position:
    'KC QD / 8D 7S 6H 5S 4H 3C / 2d KH QS JH TC 9D 8S 7H 6C 5H / KD QC JD TS 9H 8C 7D 6S 5D 4C 3D / 4D / KS QH JC TD 9S / JS TH 9C 8H 7C 6D 5C',
  moves: 2,
  line: ['4D>7', 'KH>5'],
  column: 2,
  rating: 875,
};
