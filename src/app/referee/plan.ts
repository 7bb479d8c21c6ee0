import { settle } from '../../engine/automatic.ts';
import type { Move } from '../../engine/board.ts';
import { formatLine, formatPosition, readLine, readPosition } from '../../engine/notation.ts';
import { applyMove, type Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Clicks } from '../../solver/contract.ts';

export interface Plan {
  readonly from: string;
  readonly clicks: string;
}

/** The moves that lead on to the win from a position, or undefined if it is off the plan. */
export type Guide = (position: Position) => readonly Move[] | undefined;

export function planOf(from: Position, clicks: Clicks): Plan {
  return { from: formatPosition(from), clicks: formatLine(clicks) };
}

export function guideOf(plan: Plan | undefined, rules: Rules): Guide {
  try {
    return plan ? follow(plan, rules) : () => undefined;
  } catch {
    // A damaged plan is no plan: the solver can make another.
    return () => undefined;
  }
}

function follow(plan: Plan, rules: Rules): Guide {
  const clicks = readLine(plan.clicks);
  const remaining = new Map<string, Clicks>();
  let stop = settle(readPosition(plan.from), rules).position;
  for (const [index, click] of clicks.entries()) {
    remaining.set(formatPosition(stop), clicks.slice(index));
    stop = settle(applyMove(stop, click), rules).position;
  }
  remaining.set(formatPosition(stop), []);

  // A player with automatic moves off makes those first, and then is back on the plan.
  return (position) => {
    const settled = settle(position, rules);
    const rest = remaining.get(formatPosition(settled.position));
    return rest && [...settled.moves, ...rest];
  };
}
