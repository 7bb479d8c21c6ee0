import { playedOut } from '../../src/app/puzzles/index.ts';
import type { Race } from '../../src/app/races/record.ts';
import { wordsFor } from '../../src/app/words/index.ts';
import { turnedColumn } from '../../src/engine/board.ts';
import { present } from '../../src/engine/history.ts';
import { choices } from '../../src/engine/moves.ts';
import { formatMove, parseMove } from '../../src/engine/notation.ts';
import { visible } from '../../src/engine/position.ts';
import { RULES } from '../../src/engine/rules.ts';
import type { Puzzle, Solver } from '../../src/solver/contract.ts';
import { createLocalSolver } from '../../src/solver/local.ts';
import type { Store } from '../../src/store/store.ts';
import { dump } from './bot.ts';
import type { Answer, Player } from './player.ts';

/** What a sprinter does with one puzzle. */
export type Step = 'solve' | 'miss' | 'skip';

let found: Promise<Puzzle[] | undefined> | undefined;

/** The real solver, except that every sprint gets the same first four puzzles, which is quicker. */
export function sprintSolver(): Solver {
  const solver = createLocalSolver();
  const findPuzzles = () => (found ??= solver.findPuzzles({ lengths: [2, 2, 3, 3], from: 1n }));
  return { ...solver, findPuzzles };
}

/** Looks up what no player is told: the record of the race that closes last. */
export async function secretRace(store: Store, platform = ''): Promise<Race> {
  const all: Race[] = Object.values(await dump(store, `race:${platform}`));
  return all.sort((a, b) => b.closesAt - a.closesAt)[0]!;
}

export function puzzlesOf({ cards }: Race): readonly Puzzle[] {
  return cards.form === 'sprint' ? cards.puzzles : [];
}

const boardAfter = (puzzle: Puzzle, line: readonly string[]) =>
  visible(present(playedOut(puzzle, line)).position);

/** The moves, such as `7H>4`, that use up a try without turning a card. */
export function missingLine(puzzle: Puzzle, line: string[] = []): string[] | undefined {
  const board = boardAfter(puzzle, line);
  if (turnedColumn(boardAfter(puzzle, []), board) !== undefined) return undefined;
  const moves = line.length < puzzle.moves ? choices(board, RULES.yukon) : [];
  if (moves.length === 0) return line;
  return moves.map((move) => missingLine(puzzle, [...line, formatMove(move)])).find(Boolean);
}

/** The labels of the buttons to press. A puzzle that cannot be missed is skipped. */
export function labelsFor(puzzle: Puzzle, step: Step): string[] {
  const line = { solve: puzzle.line, miss: missingLine(puzzle), skip: undefined }[step];
  if (!line) return ['Skip'];
  return line.map((move, at) =>
    wordsFor().cards.move(boardAfter(puzzle, line.slice(0, at)), parseMove(move)!),
  );
}

/** Takes a player who has joined through a sprint's puzzles, from the first. */
export async function sprint(player: Player, race: Race, steps: readonly Step[]): Promise<Answer> {
  let answer: Answer | undefined;
  for (const [index, step] of steps.entries())
    for (const label of labelsFor(puzzlesOf(race)[index]!, step))
      answer = await player.press(label);
  return answer!;
}
