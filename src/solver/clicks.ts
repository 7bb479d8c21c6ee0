import { settle } from '../engine/automatic.ts';
import { columnOf, isHome, isWon, type Move, sameMove } from '../engine/board.ts';
import { choices } from '../engine/moves.ts';
import { formatMove, formatPosition } from '../engine/notation.ts';
import { applyMove, type Position, visible } from '../engine/position.ts';
import type { Clicks } from './contract.ts';
import type { Link, Win } from './links.ts';

/**
 * Replays the solver's line through the engine, and keeps the moves that a player would click.
 * Every win passes through here, so a fault in the search throws and never reaches a player.
 */
export function toClicks({ position: start, rules, line }: Win): Clicks {
  let { position } = settle(start, rules);
  const clicks: Move[] = [];
  const passed = [formatPosition(position)];
  for (const link of line) {
    if (isHome(position.home, link.card)) continue;
    const click = toMove(position, link);
    if (!choices(visible(position), rules).some((choice) => sameMove(choice, click))) {
      throw new Error(`The solver played ${formatMove(click)} in ${formatPosition(position)}`);
    }
    position = settle(applyMove(position, click), rules).position;
    clicks.push(click);
    const text = formatPosition(position);
    if (!passed.includes(text)) passed.push(text);
    // Coming back to a position cuts out the loop.
    clicks.length = passed.indexOf(text);
    passed.length = clicks.length + 1;
  }
  if (!isWon(position.home)) throw new Error(`The solver did not win ${formatPosition(start)}`);
  return clicks;
}

function toMove(position: Position, { card, onto }: Link): Move {
  if (onto === 'home') return { card, to: 'home' };
  if (onto !== 'empty') return { card, to: columnOf(position, onto) };
  return { card, to: position.columns.findIndex((column) => column.up.length === 0) };
}
