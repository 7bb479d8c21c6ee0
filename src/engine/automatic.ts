import { type Foundations, isHome, isNextHome, type Move } from './board.ts';
import { type Card, rankOf, suitOf } from './cards.ts';
import { applyMove, type Position } from './position.ts';
import type { Rules } from './rules.ts';

/**
 * A card is safe at home once every card that could be placed on it is home: from then on it can
 * only be in the way. Twos get no shortcut, because a buried Ace may need one to carry its load
 * away. In Russian this makes every card safe, and in Alaska only the Kings.
 */
export function isSafe(home: Foundations, card: Card, rules: Rules): boolean {
  return rules.guestsOf(card).every((guest) => isHome(home, guest));
}

/** With every card face up, the foundation moves that win by themselves, if they do. */
export function finishingMoves(position: Position): Move[] | undefined {
  if (position.columns.some((column) => column.down.length > 0)) return undefined;
  const piles = position.columns.map((column) => [...column.up]);
  const home = { ...position.home };
  const moves: Move[] = [];
  for (let before = -1; moves.length > before;) {
    before = moves.length;
    for (const pile of piles) {
      const card = pile.at(-1);
      if (card === undefined || !isNextHome(home, card)) continue;
      pile.pop();
      home[suitOf(card)] = rankOf(card);
      moves.push({ card, to: 'home' });
    }
  }
  return piles.every((pile) => pile.length === 0) ? moves : undefined;
}

function safeMove({ columns, home }: Position, rules: Rules): Move | undefined {
  for (const { up } of columns) {
    const card = up.at(-1);
    if (card !== undefined && isNextHome(home, card) && isSafe(home, card, rules)) {
      return { card, to: 'home' };
    }
  }
  return undefined;
}

/** Plays all that happens by itself: safe foundation moves, then the finish if it is there. */
export function settle(start: Position, rules: Rules): { position: Position; moves: Move[] } {
  const moves: Move[] = [];
  let position = start;
  for (let move = safeMove(position, rules); move; move = safeMove(position, rules)) {
    moves.push(move);
    position = applyMove(position, move);
  }
  const finish = finishingMoves(position) ?? [];
  return { position: finish.reduce(applyMove, position), moves: [...moves, ...finish] };
}

/** Whether a legal move is one that `settle` would make. Such moves are never counted. */
export function isAutomatic(position: Position, { card, to }: Move, rules: Rules): boolean {
  if (to !== 'home') return false;
  return isSafe(position.home, card, rules) || finishingMoves(position) !== undefined;
}
