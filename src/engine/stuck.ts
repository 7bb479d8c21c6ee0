import { blind } from './blind.ts';
import { type Board, isWon, type Move } from './board.ts';
import { choices } from './moves.ts';
import { applyMove, visible } from './position.ts';
import type { Rules } from './rules.ts';

/** Beyond this many boards the search stops, and the game is not called stuck. */
const SEARCH_LIMIT = 500;

export type Stuck = 'no-moves' | 'circles';

/** Whether no run of moves can ever turn a card or send one home. */
export function stuck(start: Board, rules: Rules): Stuck | undefined {
  if (isWon(start.home)) return undefined;
  const first = choices(start, rules);
  if (first.length === 0) return 'no-moves';
  if (first.some((move) => progresses(start, move))) return undefined;

  const seen = new Set([fingerprint(start)]);
  const queue = [{ board: start, moves: first }];
  for (const { board, moves } of queue) {
    if (seen.size > SEARCH_LIMIT) return undefined;
    const position = blind(board);
    for (const move of moves) {
      const next = visible(applyMove(position, move));
      const key = fingerprint(next);
      if (seen.has(key)) continue;
      const further = choices(next, rules);
      if (further.some((each) => progresses(next, each))) return undefined;
      seen.add(key);
      queue.push({ board: next, moves: further });
    }
  }
  return 'circles';
}

function progresses(board: Board, { card, to }: Move): boolean {
  return to === 'home' || board.columns.some(({ hidden, up }) => hidden > 0 && up[0] === card);
}

// Sorted, because it makes no difference which empty column a King took.
function fingerprint({ columns }: Board): string {
  return columns
    .map(({ up }) => String.fromCharCode(...up))
    .sort()
    .join('|');
}
