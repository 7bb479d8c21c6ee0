import { type Card, rankOf, suitOf } from '../../../engine/cards.ts';
import { dateWriter } from '../dates.ts';
import { cardLabel, moveWriter, quote } from '../notation.ts';
import { command } from '../parts.ts';

export const AND = new Intl.ListFormat('es', { type: 'conjunction' });
export const OR = new Intl.ListFormat('es', { type: 'disjunction' });
const PERCENT = new Intl.NumberFormat('es', { style: 'percent' });
export const shortDate = dateWriter('es', { day: 'numeric', month: 'short' });
export const RANKS = 'As Dos Tres Cuatro Cinco Seis Siete Ocho Nueve Diez Jota Reina Rey'.split(
  ' ',
);
const SUITS = { C: 'tréboles', D: 'diamantes', H: 'corazones', S: 'picas' };
export const RULES = { yukon: 'Yukon', russian: 'Ruso', alaska: 'Alaska' };
export const LEVELS = { easy: 'fácil', medium: 'intermedio', hard: 'difícil' };
export const FITTING_CARD = {
  yukon: 'del valor siguiente y del otro color',
  russian: 'del valor siguiente y del mismo palo',
  alaska: 'del valor siguiente o anterior y del mismo palo',
};
export const EXAMPLE_MOVE = command('move', { moves: '7h 8s' });

export const moveLabel = moveWriter('base', 'hueco');
export const figure = (amount: number): string => amount.toLocaleString('es');
export const percent = (whole: number): string => PERCENT.format(whole / 100);
export const quoted = (text: string): string => quote(text, '«', '»');

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${figure(amount)} ${amount === 1 ? one : many}`;
}

export const cardsHome = (cards: number): string => `${count(cards, 'carta')} en las bases`;
export const cardsWent = (cards: number): string => count(cards, 'carta subió', 'cartas subieron');
export const spoken = (card: Card): string =>
  `${RANKS[rankOf(card) - 1] ?? ''} de ${SUITS[suitOf(card)]}`;

/** "el 7♥", but "la Q♥": the Jack and the Queen are feminine. */
export function the(card: Card): string {
  return `${[11, 12].includes(rankOf(card)) ? 'la' : 'el'} ${cardLabel(card)}`;
}

export function inMoves(moves: number, par: number | undefined, assisted: boolean): string {
  const notes = [...(par === undefined ? [] : [`par ${par}`]), ...(assisted ? ['con ayuda'] : [])];
  return `en ${count(moves, 'jugada')}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
}
