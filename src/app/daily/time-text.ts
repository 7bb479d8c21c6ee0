import { tidy } from '../pasted-text.ts';

export const MINUTES_A_DAY = 24 * 60;

const NAMED_TIMES = new Map([
  ['noon', 12 * 60],
  ['midday', 12 * 60],
  ['midnight', 0],
]);

/** Reads `9`, `9am`, `09:00`, `21.30`, `2130`, `9h30` or `noon` as minutes after midnight. */
export function parseTime(typed: string): number | undefined {
  const text = tidy(typed).toLowerCase();
  const match = /^(\d{1,2})(?:[:.h ]?(\d\d)(?::00)?|h)?\s*(?:([ap])\.?(?:m\.?)?)?$/.exec(text);
  if (!match) return NAMED_TIMES.get(text);
  const [hour, minute, half] = [Number(match[1]), Number(match[2] ?? 0), match[3]];
  if (minute > 59) return undefined;
  if (!half) return hour * 60 + minute <= MINUTES_A_DAY ? (hour % 24) * 60 + minute : undefined;
  return hour >= 1 && hour <= 12
    ? ((hour % 12) + (half === 'p' ? 12 : 0)) * 60 + minute
    : undefined;
}

export function formatTime(minute: number): string {
  return [Math.floor(minute / 60), minute % 60]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
}
