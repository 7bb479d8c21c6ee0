import { HOUR, MINUTE, SECOND } from '../../time.ts';

/** "1 move" or "1,000 moves". */
export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;
}

export const OR = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** "a", "a or b", "a, b or c". */
export function either(items: readonly string[]): string {
  return OR.format(items);
}

export function duration(ms: number): string {
  const minutes = Math.floor((ms % HOUR) / MINUTE);
  if (ms >= HOUR) return `${Math.floor(ms / HOUR)}h ${minutes}m`;
  return `${minutes}m ${Math.floor((ms % MINUTE) / SECOND)}s`;
}

const DATE_FORMAT = new Intl.DateTimeFormat('en-GB', {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  timeZone: 'UTC',
});

/** An ISO date as "Fri 25 Dec". */
export function shortDate(date: string): string {
  return DATE_FORMAT.format(new Date(date)).replace(',', '');
}
