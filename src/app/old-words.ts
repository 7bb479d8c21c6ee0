import { type Board, type Move, targetOf } from '../engine/board.ts';
import { type Card, rankLabel, rankOf, type Suit, suitOf } from '../engine/cards.ts';
import type { RulesName } from '../engine/rules.ts';
import type { Part } from './contract/view.ts';
import { HOUR, MINUTE, SECOND } from './time.ts';

export const SUIT_SIGNS: Readonly<Record<Suit, string>> = { C: '♣', D: '♦', H: '♥', S: '♠' };

export const RULES_WORDS: Readonly<Record<RulesName, { title: string; build: string }>> = {
  yukon: { title: 'Yukon', build: 'one rank higher and of the other colour' },
  russian: { title: 'Russian', build: 'one rank higher and of the same suit' },
  alaska: { title: 'Alaska', build: 'one rank higher or lower and of the same suit' },
};

export function cardLabel(card: Card): string {
  return rankLabel(rankOf(card)) + SUIT_SIGNS[suitOf(card)];
}

/** `7♥ → 8♠`, `10♦ → home` or `K♣ → empty`. */
export function moveLabel(board: Board, move: Move): string {
  const target = targetOf(board, move);
  const place = move.to === 'home' ? 'home' : 'empty';
  return `${cardLabel(move.card)} → ${target === undefined ? place : cardLabel(target)}`;
}

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;
}

/** "a", "a or b", "a, b or c". */
export function either(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items);
}

export function againstPar(overPar: number): string {
  if (overPar === 0) return 'level with par';
  return `${Math.abs(overPar)} ${overPar < 0 ? 'under' : 'over'} par`;
}

export function duration(ms: number): string {
  const minutes = Math.floor((ms % HOUR) / MINUTE);
  if (ms >= HOUR) return `${Math.floor(ms / HOUR)}h ${minutes}m`;
  return `${minutes}m ${Math.floor((ms % MINUTE) / SECOND)}s`;
}

/** Quotes what someone typed, cut short and on one line. */
export function quote(text: string): string {
  const letters = Array.from(text.replace(/[\s\p{C}]+/gu, ' ').trim());
  return `“${letters.slice(0, 30).join('')}${letters.length > 30 ? '…' : ''}”`;
}

/** A player who asked to be forgotten leaves no id behind. */
export function nameOf(user: string | number | null | undefined): Part {
  return typeof user === 'string' ? { user } : 'Someone';
}

export function joinParts(items: readonly (readonly Part[])[], separator: string): Part[] {
  return items.flatMap((item, index) => (index === 0 ? item : [separator, ...item]));
}
