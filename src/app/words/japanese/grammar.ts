import { type Card, rankOf, suitOf } from '../../../engine/cards.ts';
import { dateWriter } from '../dates.ts';
import { moveWriter, quote } from '../notation.ts';
import { command } from '../parts.ts';

export const AND = new Intl.ListFormat('ja', { type: 'conjunction' });
export const OR = new Intl.ListFormat('ja', { type: 'disjunction' });
export const shortDate = dateWriter('ja', { weekday: 'short', day: 'numeric', month: 'short' });

export const WEEKDAYS = ['月', '火', '水', '木', '金', '土', '日'];
const RANKS = 'エース 2 3 4 5 6 7 8 9 10 ジャック クイーン キング'.split(' ');
const SUITS = { C: 'クラブ', D: 'ダイヤ', H: 'ハート', S: 'スペード' };
export const RULES = { yukon: 'ユーコン', russian: 'ロシアン', alaska: 'アラスカ' };
export const LEVELS = { easy: '初級', medium: '中級', hard: '上級' };
export const PERIODS = {
  today: '今日',
  yesterday: '昨日',
  week: '今週',
  'last-week': '先週',
  month: '今月',
  all: '通算',
};
export const FITTING_CARD = {
  yukon: '色違いで数字が1つ大きいカード',
  russian: '同じマークで数字が1つ大きいカード',
  alaska: '同じマークで数字が1つ違いのカード',
};
export const EXAMPLE_MOVE = command('move', { moves: '7h 8s' });

export const moveLabel = moveWriter('組札', '空き列');
export const count = (amount: number, counter: string): string =>
  amount.toLocaleString('ja') + counter;
export const quoted = (text: string): string => quote(text, '「', '」');
export const cardsHome = (cards: number): string => `組札${cards}枚`;
export const spoken = (card: Card): string =>
  `${SUITS[suitOf(card)]}の${RANKS[rankOf(card) - 1] ?? ''}`;

export function inMoves(moves: number, par: number | undefined, assisted: boolean): string {
  const notes = [
    ...(par === undefined ? [] : [`パー${par}`]),
    ...(assisted ? ['アシストあり'] : []),
  ];
  return count(moves, '手') + (notes.length > 0 ? `（${notes.join('、')}）` : '');
}
