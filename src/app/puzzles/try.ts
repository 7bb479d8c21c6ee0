import { z } from 'zod';
import { turnedColumn } from '../../engine/board.ts';
import { begin, type History, present } from '../../engine/history.ts';
import { choices } from '../../engine/moves.ts';
import { readPosition } from '../../engine/notation.ts';
import { visible } from '../../engine/position.ts';
import { RULES } from '../../engine/rules.ts';
import type { Puzzle } from '../../solver/contract.ts';
import { amount, type Game } from '../core/stored-game.ts';
import { boardOf } from '../play/game.ts';
import type { Frame } from '../play/kind.ts';
import { playTyped } from '../play/moves.ts';
import type { GameState } from '../play/outcome.ts';
import type { HouseRules } from '../play/referee.ts';
import { snapshotOf } from '../play/snapshot.ts';
import type { Words } from '../words/index.ts';

// One try at a puzzle, wherever it is played. A player's puzzles all take turns in one `Game`, so
// its message and its live board carry on from each to the next.

export const puzzleSchema: z.ZodType<Puzzle, Puzzle> = z.object({
  position: z.string(),
  moves: amount,
  line: z.array(z.string()).readonly(),
  column: amount,
  rating: z.number(),
});

export type Verdict = 'solved' | 'missed' | 'open';

export interface TryState extends GameState {
  /** How many moves the puzzle allows. */
  readonly length: number;
}

export function startOf({ position }: Puzzle): History {
  return begin(readPosition(position), 'yukon', true);
}

export function puzzleGame(
  puzzle: Puzzle,
  { id, now, revision = 0 }: { id: string; now: number; revision?: number },
): Game {
  return {
    id,
    revision,
    // The deal would give away the face-down cards, so a puzzle does not know it.
    deal: '0',
    history: startOf(puzzle),
    spent: 0,
    assisted: false,
    gaveUp: false,
    startedAt: now,
    touchedAt: now,
  };
}

/** Lays out a puzzle in place of the cards that a turn left. A second tap on that turn plays nothing. */
export function withPuzzle(game: Game, puzzle: Puzzle): Game {
  return { ...game, history: startOf(puzzle), gaveUp: false, win: undefined, endedIn: undefined };
}

export function verdictOf(game: Game, puzzle: Puzzle): Verdict {
  const board = boardOf(game);
  if (turnedColumn(visible(readPosition(puzzle.position)), board) !== undefined) return 'solved';
  const canMove = game.history.cursor < puzzle.moves && choices(board, RULES.yukon).length > 0;
  return canMove ? 'open' : 'missed';
}

/** A try allows moves and nothing else, and no more of them than the puzzle has left. */
export function tryRules(
  game: Game,
  puzzle: Puzzle,
): Required<Pick<HouseRules, 'effect'>> & HouseRules {
  const typing = { automatic: true, visibleOnly: true };
  return {
    ...typing,
    effect(action) {
      if (action.verb !== 'move' && action.verb !== 'typed') return { code: 'not-in-puzzle' };
      const tooMany = { code: 'few-moves-left', most: puzzle.moves - game.history.cursor } as const;
      if (action.verb === 'move') return tooMany.most > 0 ? undefined : tooMany;
      const typed = playTyped(game, action, typing);
      const reached = 'code' in typed ? 0 : (typed.changes?.history?.cursor ?? 0);
      return reached > puzzle.moves ? tooMany : typed;
    },
  };
}

/** The kind of game gives the `status`, since only it knows whether another try or puzzle follows. */
export function tryState(game: Game, puzzle: Puzzle, status: GameState['status']): TryState {
  const { history } = game;
  const snapshot = snapshotOf(present(history));
  return {
    ...snapshot,
    moveCount: history.cursor,
    length: puzzle.moves,
    stamp: { game: game.id, revision: game.revision },
    rules: history.rules,
    status,
    moves: status === 'playing' ? choices(snapshot.board, RULES.yukon) : [],
    canUndo: false,
    canRedo: false,
    canFinish: false,
    isFresh: history.cursor === 0,
    assisted: false,
  };
}

/** What the frame of every puzzle has. */
export function tryFrame(
  { puzzles }: Words,
  { length, moveCount, status }: TryState,
): Pick<Frame, 'title' | 'banner' | 'detail' | 'hidesStars'> {
  return {
    title: puzzles.title(length),
    banner: puzzles.solvedBanner,
    detail: status === 'playing' ? puzzles.movesLeft(length - moveCount) : undefined,
    hidesStars: true,
  };
}
