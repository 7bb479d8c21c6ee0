import { settle } from '../engine/automatic.ts';
import { isWon, type Move } from '../engine/board.ts';
import { applyMove, type Position, visible } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import type { Chance } from './contract.ts';
import { layoutOf } from './layout.ts';
import { optionsFor } from './options.ts';

/** One of the coach's moves. Automatic moves have been made in both positions. */
export interface CoachTurn {
  readonly from: Position;
  readonly move: Move;
  readonly to: Position;
  /** The network's estimate for the move, with no looking ahead. */
  readonly chance: Chance;
}

/** The coach's play, until it wins or has no hope. It is shown only the visible board. */
export function* blindTurns(start: Position, rules: Rules): Generator<CoachTurn> {
  const coach = optionsFor(rules);
  let from = settle(start, rules).position;
  while (!isWon(from.home)) {
    // The same choice as `consider` makes. A stuck game runs out of steps without being tested for it.
    const [best] = coach.rank(layoutOf(visible(from)));
    if (!best || best.glance === 0) return;
    const to = settle(applyMove(from, best.move), rules).position;
    yield { from, move: best.move, to, chance: best.glance };
    from = to;
  }
}

/** The moves with which the coach wins, not counting automatic ones, or undefined if it loses. */
export function playBlind(start: Position, rules: Rules): Move[] | undefined {
  const turns = [...blindTurns(start, rules)];
  const end = turns.at(-1)?.to ?? settle(start, rules).position;
  return isWon(end.home) ? turns.map(({ move }) => move) : undefined;
}
