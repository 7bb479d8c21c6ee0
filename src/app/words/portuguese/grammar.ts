import { type Card, rankOf, suitOf } from '../../../engine/cards.ts';
import { dateWriter } from '../dates.ts';
import { cardLabel, moveWriter } from '../notation.ts';
import { command } from '../parts.ts';

export const AND = new Intl.ListFormat('pt-BR', { type: 'conjunction' });
export const OR = new Intl.ListFormat('pt-BR', { type: 'disjunction' });
export const shortDate = dateWriter('pt-BR', { day: '2-digit', month: '2-digit' });
export const RANKS = 'Ás Dois Três Quatro Cinco Seis Sete Oito Nove Dez Valete Dama Rei'.split(' ');
const SUITS = { C: 'paus', D: 'ouros', H: 'copas', S: 'espadas' };
export const RULES = { yukon: 'Yukon', russian: 'Russa', alaska: 'Alasca' };
export const LEVELS = { easy: 'fácil', medium: 'médio', hard: 'difícil' };
export const FITTING_CARD = {
  yukon: 'um valor acima e da outra cor',
  russian: 'um valor acima e do mesmo naipe',
  alaska: 'um valor acima ou abaixo e do mesmo naipe',
};
export const EXAMPLE_MOVE = command('move', { moves: '7h 8s' });

export const moveLabel = moveWriter('base', 'vazia');
export const figure = (amount: number): string => amount.toLocaleString('pt-BR');

/** `Intl.PluralRules` makes zero singular, but players say "0 jogadas". */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${figure(amount)} ${amount === 1 ? one : many}`;
}

export const cardsHome = (cards: number): string => `${count(cards, 'carta')} nas bases`;
export const cardsWent = (cards: number): string => count(cards, 'carta subiu', 'cartas subiram');
export const spoken = (card: Card): string =>
  `${RANKS[rankOf(card) - 1] ?? ''} de ${SUITS[suitOf(card)]}`;

/** "o 7♥", but "a Q♥": the Queen is feminine. */
export function the(card: Card): string {
  return `${rankOf(card) === 12 ? 'a' : 'o'} ${cardLabel(card)}`;
}

export function inMoves(moves: number, par: number | undefined, assisted: boolean): string {
  const notes = [...(par === undefined ? [] : [`par ${par}`]), ...(assisted ? ['com ajuda'] : [])];
  return `em ${count(moves, 'jogada')}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
}
