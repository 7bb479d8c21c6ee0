import { lowerCase } from './spelling.ts';
import { tidy } from './tidy.ts';
import * as words from './time-words.ts';

export const MINUTES_A_DAY = 24 * 60;

// `\b` knows only ASCII, and Japanese puts no space between words.
const LETTER = String.raw`[\p{Script=Latin}\p{Script=Cyrillic}]`;
const WORD_END = `(?:(?<!${LETTER})|(?!${LETTER}))`;

/** A pattern for any word of these lists, with or without its accents, spaces and hyphens. */
function anyOf(...lists: readonly string[]): string {
  const longestFirst = lists.flatMap((list) => list.split(',')).sort((a, b) => b.length - a.length);
  const pattern = longestFirst
    .join('|')
    .replace(/[ -]/g, '[ -]?')
    .replace(/[à-üё]/g, (letter) => `[${letter}${letter.normalize('NFD').charAt(0)}]`);
  return `(?:${pattern})`;
}

function anyIn(glossary: words.Glossary<unknown>): string {
  return anyOf(...glossary.map(([, list]) => list));
}

function lookUp<Meaning>(glossary: words.Glossary<Meaning>, word = ''): Meaning | undefined {
  return glossary.find(([, list]) => new RegExp(`^${anyOf(list)}$`).test(word))?.[0];
}

const HOURS: words.Glossary<number> = [words.ENGLISH_HOURS, ...words.OTHER_HOURS].flatMap((list) =>
  list.split(',').map((word, index) => [index + 1, word] as const),
);

const AT = `(?:${anyOf(words.AT)}${WORD_END} ?)?`;
const PART = anyIn(words.PARTS_OF_DAY) + WORD_END;
const UNIT = String.raw`${anyOf(words.HOUR_UNITS)}${WORD_END}\.?`;
const AND = `${anyOf(words.AND)} `;
const MINUTE_UNIT = String.raw`(?:m| ?${anyOf(words.MINUTE_UNITS)})${WORD_END}\.?`;
/** "9-10am" is a range. In "9:00-05" and "9-05:00" the dash starts an offset. */
const LOOSE_MINUTES = String.raw`(?: |,| ?: ?|(?<!\d[:.h ]\d\d|\d{3})-(?!\d\d ?[ap]\.?m))\d\d(?![\d:]|\.\d)`;
// "9pmEST" needs no space. "9 Ankara" is not 9 a.m.
const AM_OR_PM = String.raw`(?<! )[ap]m|[ap](?:\.? ?m)?\.?(?!${LETTER})`;

/** Anything that looks like a time, valid or not, for finding one among other words. */
export const TIME_LIKE = [
  String.raw`(?<!${LETTER}|\d)${AT}`,
  String.raw`(?:(?<partBefore>${PART}|[ap]m(?=\d))の? ?${AT})?`,
  `(?:(?<minutesBefore>${anyIn(words.MINUTES_BEFORE)})[ -]?)?`,
  `(?:(?:12(?::00)? ?)?(?<named>${anyIn(words.NAMED_HOURS)})${WORD_END}(?![ -]pyr)`, // Midi-Pyrénées
  String.raw`|(?<digits>\d+(?:[:.h]\d+|${LOOSE_MINUTES})*)`,
  `|(?<hourWord>${anyIn(HOURS)})${WORD_END})`,
  String.raw`(?: ?(?:${UNIT} ?(?:${AND})?|${AND})(?<minutes>\d+)(?![\d:]))?`,
  `(?: ?${UNIT})?`,
  `(?:[ -]?(?<minutesAfter>${anyIn(words.MINUTES_AFTER)})${WORD_END})?`,
  `(?<minuteUnit>${MINUTE_UNIT})?`,
  `(?: ?(?<partAfter>${PART}|${AM_OR_PM}))?`,
  `(?: ?${anyOf(words.ENDINGS)}${WORD_END})?`,
].join('');

const TIME = new RegExp(`^${TIME_LIKE}$`, 'u');
const DIGITS = /^(\d{1,2})(?:(?:[.h, -]| ?: ?)?(\d\d)(?::00)?)?$/;
const LONE_NUMBER_WORD = new RegExp(`^(?!six$)${anyOf(...words.OTHER_HOURS)}$`, 'iu');

/** Whether a match of `TIME_LIKE` is more likely the start of a name, such as Sete Lagoas. */
export function isLoneNumberWord(text: string): boolean {
  return LONE_NUMBER_WORD.test(text);
}

/** Reads `9`, `9am`, `21.30`, `17 h 42`, `halb zehn` or `午後9時半` as minutes after midnight. */
export function parseTime(typed: string): number | undefined {
  const found: Partial<Record<string, string>> | undefined = TIME.exec(
    lowerCase(tidy(typed)).replace(/\s+/g, ' '),
  )?.groups;
  if (!found || (found.partBefore && found.partAfter)) return undefined;
  const [, hourDigits, minuteDigits] = DIGITS.exec(found.digits ?? '') ?? [];
  const [minute = 0, ...moreMinutes] = [
    numberOf(minuteDigits),
    numberOf(found.minutes),
    lookUp(words.MINUTES_BEFORE, found.minutesBefore),
    lookUp(words.MINUTES_AFTER, found.minutesAfter),
  ].filter((each) => each !== undefined);
  if (moreMinutes.length > 0 || minute > 59) return undefined;
  // "9 min" is a length of time.
  if (found.minuteUnit && !(minuteDigits ?? found.minutes ?? found.minutesAfter)) return undefined;

  const named = lookUp(words.NAMED_HOURS, found.named);
  if (named !== undefined) return (named * 60 + minute + MINUTES_A_DAY) % MINUTES_A_DAY;
  const hour = numberOf(hourDigits) ?? lookUp(HOURS, found.hourWord);
  if (hour === undefined || hour * 60 + Math.max(minute, 0) > MINUTES_A_DAY) return undefined;
  // A quarter to one is 12:45, and it is the twelve that is in the afternoon or at night.
  const clockHour = minute < 0 ? (hour + 23) % 24 || 12 : hour;
  const part = found.partBefore ?? found.partAfter;
  const hourOfDay = part ? hourIn(partOfDay(part), clockHour) : clockHour % 24;
  return hourOfDay === undefined ? undefined : hourOfDay * 60 + ((minute + 60) % 60);
}

function numberOf(digits: string | undefined): number | undefined {
  return digits === undefined ? undefined : Number(digits);
}

function partOfDay(word: string): words.PartOfDay {
  return lookUp(words.PARTS_OF_DAY, word) ?? (word.startsWith('p') ? 'pm' : 'am');
}

/** The first and last hour of each part of the day. Those past 23 fall after midnight. */
const SPANS: Readonly<Record<words.PartOfDay, readonly [number, number]>> = {
  am: [0, 11],
  pm: [12, 23],
  morning: [0, 11],
  midday: [10, 18],
  afternoon: [12, 23],
  evening: [15, 24],
  night: [18, 29],
};

/** The hour within that part of the day at which a clock shows `hour`, if there is one. */
function hourIn(part: words.PartOfDay, hour: number): number | undefined {
  // Twelve in the morning is noon to some people and midnight to others.
  if (part === 'morning' && hour === 12) return undefined;
  // "13pm" is a typo, but "21 Uhr abends" is not.
  if ((part === 'am' || part === 'pm') && hour > 12) return undefined;
  const [first, last] = SPANS[part];
  const candidates = hour > 12 ? [hour] : [0, 12, 24].map((later) => (hour % 12) + later);
  const found = candidates.find((each) => each >= first && each <= last);
  return found === undefined ? undefined : found % 24;
}

export function formatTime(minute: number): string {
  return [Math.floor(minute / 60), minute % 60]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
}
