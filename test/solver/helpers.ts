import { expect } from 'vitest';
import { settle } from '../../src/engine/automatic.ts';
import { columnOf, isWon } from '../../src/engine/board.ts';
import { choices } from '../../src/engine/moves.ts';
import { formatPosition } from '../../src/engine/notation.ts';
import { applyMove, type Position, visible } from '../../src/engine/position.ts';
import type { Rules } from '../../src/engine/rules.ts';
import type { Clicks } from '../../src/solver/contract.ts';
import type { Link } from '../../src/solver/links.ts';
import { playLine } from '../support/engine.ts';

/** Holds clicks to the contract, and gives the positions that they pass through. */
export function expectWin(start: Position, clicks: Clicks, rules: Rules): Position[] {
  const positions = [settle(start, rules).position];
  for (const click of clicks) {
    const position = positions.at(-1)!;
    expect(choices(visible(position), rules)).toContainEqual(click);
    positions.push(settle(applyMove(position, click), rules).position);
  }
  expect(isWon(positions.at(-1)!.home)).toBe(true);
  expect(new Set(positions.map(formatPosition)).size).toBe(positions.length);
  return positions;
}

/** Plays the solver's moves in the engine, which must find each of them legal. */
export function afterLinks(start: Position, links: readonly Link[], rules: Rules): Position {
  return links.reduce((position, { card, onto }) => {
    const empty = position.columns.findIndex(({ up }) => up.length === 0);
    const to = onto === 'home' ? onto : onto === 'empty' ? empty : columnOf(position, onto);
    const next = playLine(position, [{ card, to }], rules);
    if (!next) throw new Error(`An illegal move in ${formatPosition(position)}`);
    return next;
  }, start);
}
