import type { Board, Move } from '../../src/engine/board.ts';
import { violation } from '../../src/engine/moves.ts';
import { applyMove, type Position, visible } from '../../src/engine/position.ts';
import type { Rules } from '../../src/engine/rules.ts';

/** Plays moves, checking each. Undefined if one of them is illegal. */
export function playLine(
  start: Position,
  line: readonly Move[],
  rules: Rules,
): Position | undefined {
  let position = start;
  for (const move of line) {
    if (violation(visible(position), move, rules)) return undefined;
    position = applyMove(position, move);
  }
  return position;
}

export function hiddenCount(board: Board): number {
  return board.columns.reduce((sum, column) => sum + column.hidden, 0);
}
