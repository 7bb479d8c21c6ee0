import { dateWriter } from '../dates.ts';
/** "1 move" or "1,000 moves". */
export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;
}

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const ENDINGS: Partial<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd' };

/** "3rd". */
export function ordinal(place: number): string {
  return place.toLocaleString('en') + (ENDINGS[ORDINALS.select(place)] ?? 'th');
}

export const AND = new Intl.ListFormat('en-GB', { type: 'conjunction' });
export const OR = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** "a", "a or b", "a, b or c". */
export function either(items: readonly string[]): string {
  return OR.format(items);
}

const plainDate = dateWriter('en-GB', { weekday: 'short', day: 'numeric', month: 'short' });

/** An ISO date as "Fri 25 Dec". */
export function shortDate(date: string): string {
  return plainDate(date).replace(',', '');
}
