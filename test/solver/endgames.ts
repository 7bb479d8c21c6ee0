import { COLUMN_COUNT, isHome, isWon } from '../../src/engine/board.ts';
import { type Card, DECK, KING, SUITS } from '../../src/engine/cards.ts';
import { mersenneTwister } from '../../src/engine/mersenne.ts';
import { legalMoves } from '../../src/engine/moves.ts';
import { applyMove, type Position, visible } from '../../src/engine/position.ts';
import type { Rules } from '../../src/engine/rules.ts';

/**
 * The last 11 to 16 cards, scrambled, some face down. Half have no empty column, so that Kings
 * are hard to place, and the rest have a few tall piles.
 */
export function scrambledEndgames(count: number): Position[] {
  const next = mersenneTwister([52]);
  const below = (bound: number) => next() % bound;
  return Array.from({ length: count }, () => {
    const home = { C: KING, D: KING, H: KING, S: KING };
    for (let left = 11 + below(6); left > 0; left--) home[SUITS[below(4)]]--;
    const cards = DECK.filter((card) => !isHome(home, card));
    const used = below(2) ? COLUMN_COUNT : 2 + below(3);
    const piles = Array.from({ length: COLUMN_COUNT }, (): Card[] => []);
    for (let dealt = 0; cards.length > 0; dealt++) {
      const column = dealt < used ? dealt : below(Math.min(used, 3));
      piles[column].push(...cards.splice(below(cards.length), 1));
    }
    const columns = piles.map((pile) => {
      const hidden = pile.length > 0 ? below(pile.length) : 0;
      return { down: pile.slice(0, hidden), up: pile.slice(hidden) };
    });
    return { columns, home };
  });
}

/** The same for positions that differ only in the order of their columns. */
export function shapeOf({ columns }: Position): string {
  return columns
    .map(({ down, up }) => `${down}|${up}`)
    .sort()
    .join(' ');
}

/** Tries every legal move of the engine. It shares no code and no idea with the solver. */
export function canBeWon(start: Position, rules: Rules): boolean {
  const seen = new Set([shapeOf(start)]);
  const stack = [start];
  for (let position = stack.pop(); position; position = stack.pop()) {
    if (isWon(position.home)) return true;
    const moves = legalMoves(visible(position), rules);
    // Only the order: foundation moves go last, to come off the stack first.
    moves.sort((a, b) => Number(a.to === 'home') - Number(b.to === 'home'));
    for (const move of moves) {
      const next = applyMove(position, move);
      const shape = shapeOf(next);
      if (!seen.has(shape)) stack.push(next);
      seen.add(shape);
    }
  }
  return false;
}
