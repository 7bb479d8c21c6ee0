import { type Board, type Move, targetOf } from '../../engine/board.ts';
import { type Card, DECK, rankLabel, rankOf, type Suit, suitOf } from '../../engine/cards.ts';
import type { Part } from '../contract/view.ts';

const MAX_EXCERPT_LENGTH = 30;

const SUIT_SIGNS: Readonly<Record<Suit, string>> = { C: '♣', D: '♦', H: '♥', S: '♠' };

const LABELS = DECK.map((card) => rankLabel(rankOf(card)) + SUIT_SIGNS[suitOf(card)]);

/** `7♥`, as the picture shows it in every language. */
export function cardLabel(card: Card): string {
  return LABELS[card] ?? '';
}

/** Writes `7♥ → 8♠`. Players type these, so the language's vocabulary must have both words. */
export function moveWriter(home: string, empty: string): (board: Board, move: Move) => string {
  return (board, move) => {
    const target = targetOf(board, move);
    const place = move.to === 'home' ? home : empty;
    return `${cardLabel(move.card)} → ${target === undefined ? place : cardLabel(target)}`;
  };
}

/** What someone typed, cut short and on one line. */
function excerpt(text: string): string {
  const letters = Array.from(text.replace(/[\s\p{C}]+/gu, ' ').trim());
  const rest = letters.length > MAX_EXCERPT_LENGTH ? '…' : '';
  return letters.slice(0, MAX_EXCERPT_LENGTH).join('') + rest;
}

/** An excerpt in quotation marks. A language with other marks passes its own. */
export function quote(text: string, open = '“', close = '”'): string {
  return open + excerpt(text) + close;
}

/** A list such as "a, b or c" of parts that need not be text. */
export function listParts(format: Intl.ListFormat, parts: readonly Part[]): Part[] {
  return format
    .formatToParts(parts.map((_, index) => String(index)))
    .map(({ type, value }) => (type === 'element' ? (parts[Number(value)] ?? '') : value));
}
