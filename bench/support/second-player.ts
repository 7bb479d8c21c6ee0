import { settle } from '../../src/engine/automatic.ts';
import { type Board, columnOf, isWon, type Move, targetOf } from '../../src/engine/board.ts';
import { rankOf } from '../../src/engine/cards.ts';
import { choices } from '../../src/engine/moves.ts';
import { applyMove, type Position, visible } from '../../src/engine/position.ts';
import type { Rules } from '../../src/engine/rules.ts';

const MAX_CLICKS = 150;

export interface Game {
  readonly won: boolean;
  /** Those that the engine counts. */
  readonly moves: readonly Move[];
}

/**
 * A check on the difficulty ratings that shares no code with the player behind them. It plays on
 * the engine, sees only the visible board, and goes by a fixed list of priorities.
 */
export function playSecondPlayer(dealt: Position, rules: Rules, random: () => number): Game {
  const moves: Move[] = [];
  let { position } = settle(dealt, rules);
  const tried = new Set<string>();
  for (let clicks = 0; clicks < MAX_CLICKS && !isWon(position.home); clicks++) {
    const board = visible(position);
    // Remembering what it played here is what keeps it from going round in circles.
    const here = JSON.stringify(board.columns);
    const nameOf = ({ card, to }: Move): string => `${here} ${card} ${to}`;
    const [best] = choices(board, rules)
      .filter((move) => !tried.has(nameOf(move)))
      .map((move) => ({ move, priority: priority(board, move, rules) + random() }))
      .sort((a, b) => b.priority - a.priority);
    if (!best) break;
    tried.add(nameOf(best.move));
    moves.push(best.move);
    position = settle(applyMove(position, best.move), rules).position;
  }
  return { won: isWon(position.home), moves };
}

/** Dig into the deepest hidden stack; else sort a card; else go home; else shuffle cards about. */
function priority(board: Board, move: Move, rules: Rules): number {
  const { hidden, up } = board.columns[columnOf(board, move.card)]!;
  const under = up[up.indexOf(move.card) - 1];
  const target = targetOf(board, move);
  if (target !== undefined && rankOf(target) < rankOf(move.card)) return 0;
  if (under === undefined && hidden > 0) return 4 + hidden / 3;
  if (move.to === 'home') return 2;
  return under !== undefined && rules.fits(move.card, under) ? 1 : 3;
}
