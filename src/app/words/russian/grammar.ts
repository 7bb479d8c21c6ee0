import { type Card, rankOf, suitOf } from '../../../engine/cards.ts';
import { dateWriter } from '../dates.ts';
import { moveWriter, quote } from '../notation.ts';
import { command } from '../parts.ts';

export const AND = new Intl.ListFormat('ru', { type: 'conjunction' });
export const OR = new Intl.ListFormat('ru', { type: 'disjunction' });
const PLURALS = new Intl.PluralRules('ru');

export const RANKS =
  'туз двойка тройка четвёрка пятёрка шестёрка семёрка восьмёрка девятка десятка валет дама король'.split(
    ' ',
  );
/** The accusative, which follows "на". */
export const TARGET_RANKS =
  'туза двойку тройку четвёрку пятёрку шестёрку семёрку восьмёрку девятку десятку валета даму короля'.split(
    ' ',
  );
const SUITS = { C: 'треф', D: 'бубен', H: 'червей', S: 'пик' };
export const RULES = { yukon: 'Юкон', russian: 'Русский', alaska: 'Аляска' };
export const DIFFICULTIES = { easy: 'лёгкий', medium: 'средний', hard: 'сложный' };
export const FITTING_CARD = {
  yukon: 'карту другого цвета на единицу старше',
  russian: 'карту той же масти на единицу старше',
  alaska: 'карту той же масти на единицу старше или младше',
};

export const moveLabel = moveWriter('дом', 'пусто');
export const figure = (amount: number): string => amount.toLocaleString('ru');
export const quoted = (text: string): string => quote(text, '«', '»');

/** From a noun's forms after 1, 2 and 5. A fraction takes the second. */
export function counter(one: string, few: string, many: string): (amount: number) => string {
  const forms: Partial<Record<Intl.LDMLPluralRule, string>> = { one, many };
  return (amount) => `${figure(amount)} ${forms[PLURALS.select(amount)] ?? few}`;
}

export const moves = counter('ход', 'хода', 'ходов');
export const cards = counter('карта', 'карты', 'карт');
export const days = counter('день', 'дня', 'дней');
export const points = counter('очко', 'очка', 'очков');
export const people = counter('игрок', 'игрока', 'игроков');
export const lastGames = counter('последнюю партию', 'последние партии', 'последних партий');

export const shortDate = dateWriter('ru', { weekday: 'short', day: 'numeric', month: 'short' });
export const tinyDate = dateWriter('ru', { day: 'numeric', month: 'short' });
/** For sentences, where an abbreviation's dot would meet the full stop. */
export const longDate = dateWriter('ru', { day: 'numeric', month: 'long' });

export function spoken(card: Card, ranks = RANKS): string {
  return `${ranks[rankOf(card) - 1] ?? ''} ${SUITS[suitOf(card)]}`;
}

export function inMoves(count: number, par: number | undefined, assisted: boolean): string {
  const notes = [
    ...(par === undefined ? [] : [`норма ${par}`]),
    ...(assisted ? ['с подсказкой'] : []),
  ];
  return `за ${moves(count)}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
}

export const EXAMPLE_MOVE = command('move', { moves: '7h 8s' });
