import { settle } from '../engine/automatic.ts';
import { isWon, type Move } from '../engine/board.ts';
import { applyMove, type Position, visible } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { layoutOf } from './layout.ts';
import { optionsFor } from './options.ts';

/**
 * The moves with which the coach wins, not counting automatic ones, or undefined if it loses. It is
 * shown only the visible board, and takes nothing back.
 */
export function playBlind(start: Position, rules: Rules): Move[] | undefined {
  const coach = optionsFor(rules);
  const moves: Move[] = [];
  let { position } = settle(start, rules);
  while (!isWon(position.home)) {
    // The same choice as `consider` makes. A stuck game runs out of steps without being tested for it.
    const [best] = coach.rank(layoutOf(visible(position)));
    if (!best || best.glance === 0) return undefined;
    moves.push(best.move);
    position = settle(applyMove(position, best.move), rules).position;
  }
  return moves;
}
