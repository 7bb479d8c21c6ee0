import { type Board, columnOf, isNextHome, type Move } from '../../engine/board.ts';
import { ACE, type Card, rankOf } from '../../engine/cards.ts';
import type { Rules } from '../../engine/rules.ts';

export type HintReason =
  | { readonly why: 'turns-card'; readonly column: number }
  | { readonly why: 'empties-column' }
  | { readonly why: 'frees-ace' | 'frees-for-home' | 'builds' | 'uncovers'; readonly card: Card }
  | { readonly why: 'uncovers-for'; readonly card: Card; readonly next: Card };

/** Why a move helps. It sees only the visible board, so it cannot name a hidden card. */
export function hintReason(board: Board, move: Move, rules: Rules, next?: Move): HintReason {
  const from = columnOf(board, move.card);
  const { hidden = 0, up = [] } = board.columns[from] ?? {};
  const card = up[up.indexOf(move.card) - 1];
  if (card === undefined)
    return hidden > 0 ? { why: 'turns-card', column: from + 1 } : { why: 'empties-column' };

  if (rankOf(card) === ACE) return { why: 'frees-ace', card };
  const follows = next?.to === from && columnOf(board, next.card) >= 0;
  if (follows && rules.fits(next.card, card)) return { why: 'uncovers-for', card, next: next.card };
  if (isNextHome(board.home, card)) return { why: 'frees-for-home', card };
  return { why: move.to === 'home' ? 'builds' : 'uncovers', card };
}
