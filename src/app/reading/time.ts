import { tidy } from './tidy.ts';

export const MINUTES_A_DAY = 24 * 60;

const HOUR_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const HALF_DAY = String.raw`[ap]\.?(?:m\.?)?|(?:in the |at )?(?:morning|afternoon|evening|night)`;
const SUFFIX = String.raw`(?:\s*(?:o ?clock|uhr|hrs?|hours|h)(?![a-z]))?`;
const NAMED = String.raw`(?:12(?::00)?\s*)?(?:noon|midday|midnight)`;

/** Anything that looks like a time, valid or not, for finding one among other words. */
export const TIME_LIKE =
  String.raw`${NAMED}\b|(?:\d+(?:[:.h]\d+| \d\d(?![\d:.]))*|(?:${HOUR_WORDS.join('|')})\b)` +
  String.raw`${SUFFIX}(?:[ap]m|\s*(?:${HALF_DAY})(?![a-z]))?`;

const TIME = new RegExp(
  String.raw`^(\d{1,2})(?:[:.h ]?(\d\d)(?::00)?)?${SUFFIX}\s*(${HALF_DAY})?$`,
);

/** Reads `9`, `9am`, `09:00`, `21.30`, `2130`, `9h30` or `noon` as minutes after midnight. */
export function parseTime(typed: string): number | undefined {
  const text = tidy(typed)
    .toLowerCase()
    .replace(/^[a-z]+/, (word) => String(HOUR_WORDS.indexOf(word) + 1 || word));
  if (new RegExp(`^${NAMED}$`).test(text)) return text.endsWith('midnight') ? 0 : 12 * 60;
  const [, hours, minutes = 0, half] = TIME.exec(text) ?? [];
  const [hour, minute] = [Number(hours), Number(minutes)];
  if (!hours || minute > 59) return undefined;
  if (!half) return hour * 60 + minute <= MINUTES_A_DAY ? (hour % 24) * 60 + minute : undefined;
  if (hour < 1 || hour > 12) return undefined;
  // "11 at night" is before midnight, and "2 at night" after it.
  const isLate = half.endsWith('night') ? hour % 12 > 5 : /^p|afternoon|evening/.test(half);
  return ((hour % 12) + (isLate ? 12 : 0)) * 60 + minute;
}

export function formatTime(minute: number): string {
  return [Math.floor(minute / 60), minute % 60]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
}
