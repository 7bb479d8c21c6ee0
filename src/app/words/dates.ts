import { LRUCache } from 'lru-cache';

/** More than a calendar of dailies shows. */
const DATES_KEPT = 100;

/** Writes ISO dates in a language. It remembers them, since each click on a daily needs the same. */
export function dateWriter(
  tag: string,
  options: Intl.DateTimeFormatOptions,
): (date: string) => string {
  const format = new Intl.DateTimeFormat(tag, { ...options, timeZone: 'UTC' });
  const written = new LRUCache<string, string>({
    max: DATES_KEPT,
    memoMethod: (date) => format.format(new Date(date)),
  });
  return (date) => written.memo(date);
}
