import { settle } from '../engine/automatic.ts';
import type { Move } from '../engine/board.ts';
import { formatLine, formatPosition, readLine, readPosition } from '../engine/notation.ts';
import { applyMove, type Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import type { Clicks, Plan } from './contract.ts';

export function planOf(from: Position, clicks: Clicks): Plan {
  return { from: formatPosition(from), clicks: formatLine(clicks) };
}

/** A plan, opened: `stops[index]` is the settled position in which `clicks[index]` is played. */
export function stopsOf(plan: Plan, rules: Rules): { stops: Position[]; clicks: Clicks } {
  const clicks = readLine(plan.clicks);
  let stop = settle(readPosition(plan.from), rules).position;
  const stops = [stop];
  for (const click of clicks) stops.push((stop = settle(applyMove(stop, click), rules).position));
  return { stops, clicks };
}

/** The moves that lead on to the win from a position, or undefined if it is off the plan. */
export type Guide = (position: Position) => readonly Move[] | undefined;

export function guideOf(plan: Plan | undefined, rules: Rules): Guide {
  if (!plan) return () => undefined;
  const { stops, clicks } = stopsOf(plan, rules);
  const indexes = new Map(stops.map((stop, index) => [formatPosition(stop), index]));
  // A player with automatic moves off makes those first, and then is back on the plan.
  return (position) => {
    const settled = settle(position, rules);
    const index = indexes.get(formatPosition(settled.position));
    return index === undefined ? undefined : [...settled.moves, ...clicks.slice(index)];
  };
}
