import { UNSEEN } from '../../engine/blind.ts';
import {
  type Board,
  columnOf,
  isHome,
  isNextHome,
  type Move,
  targetOf,
} from '../../engine/board.ts';
import { type Card, cardOf, DECK, KING, rankOf, suitOf } from '../../engine/cards.ts';
import { headsColumn, type Violation } from '../../engine/moves.ts';
import type { Rules } from '../../engine/rules.ts';
import { cardLabel, either, RULES_WORDS } from '../old-words.ts';

/** Says which rule forbids a move, from visible cards alone. */
export function explainViolation(
  broken: Violation,
  board: Board,
  move: Move,
  rules: Rules,
): string {
  const card = cardLabel(move.card);
  switch (broken) {
    case 'already-home':
    case 'not-face-up':
      return explainAbsence(board, move.card);
    case 'covered':
      return `${card} is covered, and only an exposed card goes home.`;
    case 'out-of-turn': {
      const suit = suitOf(move.card);
      const next = cardLabel(cardOf(board.home[suit] + 1, suit));
      return `${card} can't go home yet. Each suit builds up from its Ace, and ${next} is next.`;
    }
    case 'same-column':
      return `${card} can't move within its own column.`;
    case 'king-only':
      return `Only a King may go to an empty column, not ${card}.`;
    case 'no-fit':
      return explainMisfit(move.card, targetOf(board, move), rules);
  }
}

export function explainAbsence(board: Board, card: Card): string {
  return isHome(board.home, card)
    ? `${cardLabel(card)} is already home, and cards don't come back.`
    : `${cardLabel(card)} isn't face up yet.`;
}

export function explainMisfit(card: Card, target: Card | undefined, rules: Rules): string {
  if (target === undefined || target === UNSEEN)
    return "That column's next card isn't face up yet.";
  const rule = RULES_WORDS[rules.name].build;
  return `${cardLabel(card)} can't go on ${cardLabel(target)}. It needs a card ${rule}.`;
}

export function explainNoMove(board: Board, card: Card, rules: Rules): string {
  if (columnOf(board, card) < 0) return explainAbsence(board, card);
  const hosts = DECK.filter((onto) => rules.fits(card, onto)).map(cardLabel);
  const needs = [
    ...(hosts.length > 0 ? [`${either(hosts)} exposed in another column`] : []),
    ...(rankOf(card) === KING && !headsColumn(board, card) ? ['an empty column'] : []),
    ...(isNextHome(board.home, card) ? ['uncovering to go home'] : []),
  ];
  const need = needs.length > 0 ? `It needs ${needs.join(', or ')}.` : 'It already heads a column.';
  return `${cardLabel(card)} has no move. ${need}`;
}
