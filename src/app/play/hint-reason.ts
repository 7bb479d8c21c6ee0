import { type Board, columnOf, isNextHome, type Move } from '../../engine/board.ts';
import { ACE, rankOf } from '../../engine/cards.ts';
import type { Rules } from '../../engine/rules.ts';
import { cardLabel } from '../old-words.ts';

/** Why a move helps. It sees only the visible board, so it cannot name a hidden card. */
export function hintReason(board: Board, move: Move, rules: Rules, next?: Move): string {
  const from = columnOf(board, move.card);
  const { hidden = 0, up = [] } = board.columns[from] ?? {};
  const beneath = up[up.indexOf(move.card) - 1];
  if (beneath === undefined && hidden > 0) return `turns a card in column ${from + 1}`;
  if (beneath === undefined) return 'empties a column, to make room for a King';

  const freed = cardLabel(beneath);
  if (rankOf(beneath) === ACE) return `frees an Ace, ${freed}`;
  const follows = next?.to === from && columnOf(board, next.card) >= 0;
  if (follows && rules.fits(next.card, beneath))
    return `uncovers ${freed} for ${cardLabel(next.card)}`;
  if (isNextHome(board.home, beneath)) return `frees ${freed} to go home`;
  return move.to === 'home' ? `builds a foundation and uncovers ${freed}` : `uncovers ${freed}`;
}
