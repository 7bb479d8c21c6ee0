import { type Card, rankOf, suitOf } from '../../../engine/cards.ts';
import { dateWriter } from '../dates.ts';
import { moveWriter, quote } from '../notation.ts';
import { command } from '../parts.ts';

const PLURALS = new Intl.PluralRules('fr');
export const AND = new Intl.ListFormat('fr', { type: 'conjunction' });
export const OR = new Intl.ListFormat('fr', { type: 'disjunction' });
const plainDate = dateWriter('fr', { day: 'numeric', month: 'short' });
const RANKS = 'As Deux Trois Quatre Cinq Six Sept Huit Neuf Dix Valet Dame Roi'.split(' ');
const SUITS = { C: 'trèfle', D: 'carreau', H: 'cœur', S: 'pique' };
export const RULES = { yukon: 'Yukon', russian: 'Russe', alaska: 'Alaska' };
export const LEVELS = { easy: 'facile', medium: 'moyenne', hard: 'difficile' };
export const FITTING_CARD = {
  yukon: 'juste supérieure et de couleur opposée',
  russian: 'juste supérieure et de la même famille',
  alaska: 'juste supérieure ou inférieure et de la même famille',
};
export const EXAMPLE_MOVE = command('move', { moves: '7h 8s' });

export const moveLabel = moveWriter('base', 'vide');
export const figure = (amount: number): string => amount.toLocaleString('fr');
export const shortDate = (date: string): string => plainDate(date).replace(/^1\b/, '1er');
export const quoted = (text: string): string => quote(text, '« ', ' »');
export const cardsHome = (cards: number): string => count(cards, 'carte montée', 'cartes montées');
export const spoken = (card: Card): string =>
  `${RANKS[rankOf(card) - 1] ?? ''} de ${SUITS[suitOf(card)]}`;

/** Zero takes the singular: "0 coup", "2 coups". */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${figure(amount)} ${PLURALS.select(amount) === 'one' ? one : many}`;
}

export function inMoves(moves: number, par: number | undefined, assisted: boolean): string {
  const notes = [...(par === undefined ? [] : [`par ${par}`]), ...(assisted ? ['avec aide'] : [])];
  return `en ${count(moves, 'coup')}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
}
