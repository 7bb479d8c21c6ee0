import { RULES_NAMES, type RulesName } from '../../engine/rules.ts';
import { DAILY_FORMATS, type Options } from '../contract/commands.ts';
import { takeDays } from './days.ts';
import { takeMention } from './options.ts';
import type { Problem, Unread } from './problems.ts';
import {
  disagreement,
  type Found,
  remainder,
  type Segment,
  segmentsOf,
  takeWords,
  type Wording,
} from './schedule-text.ts';
import { likelyWord, plainLetters } from './spelling.ts';
import { tidy } from './tidy.ts';
import { isLoneNumberWord, parseTime, TIME_LIKE } from './time.ts';
import { OFFSET_LIKE, offsetZone } from './zone-names.ts';
import { matchZones, suggestZones } from './zones.ts';

const MAX_ZONE_CHOICES = 5;
const MAX_STRAY_WORDS = 10;
const DIFFICULTIES = ['easy', 'medium', 'hard', 'climbing'] as const;

/** What an admin asked for. Whatever is absent stays as it is. */
export interface ScheduleChange {
  /** After midnight. */
  readonly minute?: number;
  readonly zone?: string;
  /** In place of `zone`: what `typed` may mean, for the admin to choose from. */
  readonly zoneChoices?: readonly string[];
  readonly typed?: string;
  /** ISO weekday numbers, in order. Monday is 1. */
  readonly days?: readonly number[];
  readonly difficulty?: (typeof DIFFICULTIES)[number];
  readonly rules?: RulesName;
  readonly hints?: boolean;
  readonly format?: (typeof DAILY_FORMATS)[number];
  /** Null for no role. */
  readonly role?: string | null;
}

const OFF = 'off|no|none|false|disabled?';
const ON = 'on|yes|true|enabled?|allow(?:ed)?';

const HINT_WORDS: readonly Wording<boolean>[] = [
  [`(?:no|without|disable|turn off)[ -]?hints?|hints?[ -](?:${OFF}|not allowed)`, false],
  [`^(?:${OFF})(?! (?:role|ping|week))`, false, 'hints'],
  [`(?:(?:allow|enable) )?hints(?:[ -](?:${ON}))?`, true],
  [`^(?:${ON})`, true, 'hints'],
];

const NO_ROLE_WORDS: readonly Wording<null>[] = [
  [`(?:no|without|remove)(?: a| the)?[ -]?(?:role|ping)s?|(?:role|ping) (?:${OFF}|nobody)`, null],
  [`^(?:${OFF})`, null, 'role'],
];

const DIFFICULTY_WORDS: readonly Wording<ScheduleChange['difficulty']>[] = [
  ['easy[ -]to[ -]hard|climbs?|rising', 'climbing'],
  ...DIFFICULTIES.map((name) => [name, name] as const),
];

/** Alaska and Yukon are also places, so these count only where they are marked as rules. */
const RULES_WORDS = RULES_NAMES.flatMap((name): Wording<RulesName>[] => [
  [name, name, 'rules'],
  [`rules ${name}|${name} (?:rules|solitaire)`, name],
]);

const FORMAT_WORDS: readonly Wording<ScheduleChange['format']>[] = [
  ['(?:no|without)[ -]puzzles|deal', 'deal'],
  ['(?:three )?puzzles|puzzle', 'puzzles'],
];

const KEYWORDS = [
  'puzzles',
  ...DIFFICULTIES,
  ...RULES_NAMES,
  ...'hints weekdays weekends monday tuesday wednesday thursday friday saturday sunday'.split(' '),
];

/**
 * Reads the options of `admin daily`. Any word may stand in any option, in any order: each kind
 * of word is taken out in turn, and what remains is the zone.
 */
export function readSchedule(options: Options): ScheduleChange | Unread {
  const read = readSegments(options);
  if (!('problem' in read && 'typed' in read.problem)) return read;
  return { problem: { ...read.problem, typed: asTyped(read.problem.typed, options) } };
}

/** Gives a part of the text back the letters that `plainLetters` replaced. */
function asTyped(part: string, options: Options): string {
  const text = tidy(Object.values(options).join('\n'));
  const start = plainLetters(text).indexOf(part);
  return start < 0 ? part : text.slice(start, start + part.length);
}

function readSegments(options: Options): ScheduleChange | Unread {
  const segments = segmentsOf(options);
  const found = {
    role: takeRoles(segments, options.role),
    format: takeWords(segments, FORMAT_WORDS),
    hints: takeWords(segments, HINT_WORDS),
    days: takeAllDays(segments),
    difficulty: takeWords(segments, DIFFICULTY_WORDS),
    rules: takeWords(segments, RULES_WORDS),
    minute: takeTimes(segments),
  };
  const badTime = found.minute.find(({ value }) => value === undefined);
  if (badTime) return { problem: { code: 'bad-time', typed: badTime.typed } };
  const noDays = found.days.find(({ value }) => value.length === 0);
  if (noDays) return { problem: { code: 'bad-days', typed: noDays.typed } };
  const conflict = Object.values(found).map(disagreement).find(Boolean);
  if (conflict) return conflict;

  const change: ScheduleChange = Object.fromEntries(
    Object.entries(found).flatMap(([name, [first]]) => (first ? [[name, first.value]] : [])),
  );
  const rules = change.rules ? {} : takeBareRules(segments, change);
  if ('problem' in rules) return rules;
  const zone = readZone(segments, change);
  return 'problem' in zone ? zone : { ...change, ...rules, ...zone };
}

function takeRoles(segments: readonly Segment[], picked?: string): Found<string | null>[] {
  const found: Found<string | null>[] = takeWords(segments, NO_ROLE_WORDS);
  if (!picked) return found;
  const id = takeMention(picked, 'role')?.id ?? picked;
  return [...found, { typed: '@…', value: new RegExp(`^(?:${OFF})$`, 'i').test(id) ? null : id }];
}

function takeAllDays(segments: readonly Segment[]): Found<number[]>[] {
  return segments.flatMap((segment) => {
    const typed = segment.text;
    const { days, rest } = takeDays(typed, segment.label === 'days');
    segment.text = rest;
    return days ? [{ typed, value: days }] : [];
  });
}

const OFFSET_OR_TIME = new RegExp(`${OFFSET_LIKE}|(${TIME_LIKE})`, 'giu');

function takeTimes(segments: readonly Segment[]): Found<number | undefined>[] {
  const found: Found<number | undefined>[] = [];
  separateOffset(segments);
  for (const segment of segments.filter(({ text }) => !offsetZone(text))) {
    // The 1 in `days:1-5` is no time.
    const takesBareHour = segment.label === 'time' || segment.label === 'zone';
    segment.text = segment.text.replace(OFFSET_OR_TIME, (whole, typed?: string) => {
      if (!typed || isLoneNumberWord(typed)) return whole;
      if (!takesBareHour && /^[\d,-]+$/.test(typed)) return whole;
      found.push({ typed, value: parseTime(typed) });
      return '\n';
    });
  }
  return found;
}

/** `9-05` is five past nine beside a zone. With no other zone, it is nine o'clock at UTC-5. */
function separateOffset(segments: readonly Segment[]): void {
  const left = leftIn(segments).replace(new RegExp(RULES_NAMES.join('|'), 'gi'), '');
  const [, hour, offset = ''] = /^(\d+)(-\d\d.*)$/.exec(remainder(left)) ?? [];
  if (!hour || !offsetZone(offset)) return;
  for (const segment of segments) {
    segment.text = segment.text.replace(hour + offset, `${hour} ${offset}`);
  }
}

/** Takes out a name of rules that is not marked as one, unless it is all or part of the zone. */
function takeBareRules(
  segments: readonly Segment[],
  { minute }: ScheduleChange,
): { rules?: RulesName } | Unread {
  for (const rules of RULES_NAMES) {
    const word = new RegExp(String.raw`(?<![\p{L}/])${rules}(?![\p{L}/])`, 'iu');
    const segment = segments.find(({ text }) => word.test(text));
    if (!segment) continue;
    const left = leftIn(segments);
    const isAlone = left.toLowerCase() === rules;
    const isOnce = left.split(word).length === 2;
    const isPlace = isOnce && matchZones(left).length > 0;
    // "Anchorage, Alaska" and "Alaska time" are zones. "9am Alaska" could be either.
    if (isOnce && (isAlone ? isMarkedAsZone(segment, rules) : isPlace)) return {};
    if (isPlace && minute !== undefined) return { problem: { code: 'zone-or-rules', typed: left } };
    segment.text = segment.text.replace(word, '\n');
    return { rules };
  }
  return {};
}

function isMarkedAsZone({ label, text }: Segment, word: string): boolean {
  const marked = new RegExp(String.raw`\b(?:in|zone) ${word}|${word} (?:time|zone)`, 'i');
  return label === 'zone' || marked.test(text);
}

function readZone(segments: readonly Segment[], change: ScheduleChange): ScheduleChange | Unread {
  const typed = leftIn(segments);
  if (typed === '') return {};
  const zones = matchZones(typed);
  if (zones.length === 1) return { zone: zones[0] };
  const problem = zones.length === 0 ? strayWords(segments, change) : undefined;
  if (problem) return { problem };
  const zoneChoices = (zones.length > 0 ? zones : suggestZones(typed)).slice(0, MAX_ZONE_CHOICES);
  return zoneChoices.length > 0
    ? { zoneChoices, typed }
    : { problem: { code: 'unknown-zone', typed } };
}

/** What is wrong, if the words that are left were not meant as a zone at all. */
function strayWords(segments: readonly Segment[], { minute }: ScheduleChange): Problem | undefined {
  for (const { label, whole, text } of segments) {
    const typed = remainder(text);
    if (typed === '') continue;
    if (label === 'role' || /<[@!]|@\p{L}/u.test(text)) return { code: 'bad-role', typed };
    if (label === 'days') return { code: 'bad-days', typed };
    if (label !== 'time' && label !== 'zone') {
      const choices = {
        difficulty: DIFFICULTIES,
        rules: RULES_NAMES,
        hints: ['on', 'off'],
        format: DAILY_FORMATS,
      }[label];
      return { code: 'bad-choice', typed, option: label, choices };
    }
    if (label === 'zone') continue;
    for (const word of typed.match(/\p{L}{4,}/gu)?.slice(0, MAX_STRAY_WORDS) ?? []) {
      const guess = likelyWord(word.toLowerCase(), KEYWORDS);
      const isTypo = guess?.[0] === word[0]?.toLowerCase() && suggestZones(word).length === 0;
      if (guess && isTypo) return { code: 'misspelt-word', typed: word, guess };
    }
    // If the zone came in its own option, what is left here is a part of the time.
    const hasZone = segments.some((each) => each.label === 'zone' && remainder(each.text) !== '');
    if (hasZone && matchZones(typed).length === 0) return { code: 'bad-time', typed: whole };
    if (minute === undefined && suggestZones(typed).length === 0) {
      return { code: 'bad-time', typed };
    }
  }
  return undefined;
}

function leftIn(segments: readonly Segment[]): string {
  return remainder(segments.map(({ text }) => text).join('\n'));
}
