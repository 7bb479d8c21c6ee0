import { type Card, rankOf, suitOf } from '../../../engine/cards.ts';
import { dateWriter } from '../dates.ts';
import { moveWriter, quote } from '../notation.ts';
import { command } from '../parts.ts';

export const AND = new Intl.ListFormat('de', { type: 'conjunction' });
export const OR = new Intl.ListFormat('de', { type: 'disjunction' });
const PERCENT = new Intl.NumberFormat('de', { style: 'unit', unit: 'percent' });

export const RANKS = 'Ass Zwei Drei Vier Fünf Sechs Sieben Acht Neun Zehn Bube Dame König'.split(
  ' ',
);
const SUITS = { C: 'Kreuz', D: 'Karo', H: 'Herz', S: 'Pik' };
export const RULES = { yukon: 'Yukon', russian: 'Russisch', alaska: 'Alaska' };
export const DIFFICULTIES = { easy: 'leicht', medium: 'mittel', hard: 'schwer' };
export const FITTING_CARD = {
  yukon: 'die nächsthöhere Karte, Rot auf Schwarz oder Schwarz auf Rot',
  russian: 'die nächsthöhere Karte derselben Farbe',
  alaska: 'die nächsthöhere oder nächstniedrigere Karte derselben Farbe',
};

export const moveLabel = moveWriter('Ablage', 'leer');
export const figure = (amount: number): string => amount.toLocaleString('de');
export const percent = (amount: number): string => PERCENT.format(amount);
export const quoted = (text: string): string => quote(text, '„', '“');

export function counter(one: string, many: string): (amount: number) => string {
  return (amount) => `${figure(amount)} ${amount === 1 ? one : many}`;
}

export const moves = counter('Zug', 'Züge');
export const movesDative = counter('Zug', 'Zügen');
export const cards = counter('Karte', 'Karten');
export const days = counter('Tag', 'Tage');
export const points = counter('Punkt', 'Punkte');
export const others = counter('weitere Person', 'weitere');

export const shortDate = dateWriter('de', { weekday: 'short', day: 'numeric', month: 'short' });
export const tinyDate = dateWriter('de', { day: 'numeric', month: 'short' });
/** For sentences, where an abbreviation's dot would meet the full stop. */
export const longDate = dateWriter('de', { day: 'numeric', month: 'long' });

export const spoken = (card: Card): string =>
  `${SUITS[suitOf(card)]}-${RANKS[rankOf(card) - 1] ?? ''}`;

export function inMoves(count: number, par: number | undefined, assisted: boolean): string {
  const notes = [...(par === undefined ? [] : [`Par ${par}`]), ...(assisted ? ['mit Hilfe'] : [])];
  return `in ${movesDative(count)}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
}

export const EXAMPLE_MOVE = command('move', { moves: '7h 8s' });
