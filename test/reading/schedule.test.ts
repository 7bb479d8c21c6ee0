import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readInput } from '../../src/app/reading/command.ts';
import { readSchedule } from '../../src/app/reading/schedule.ts';
import { said } from './said.ts';

/** As it goes from Slack: through the command reader first. */
function type(text: string): any {
  const reading: any = readInput({ kind: 'text', text: `admin daily ${text}` });
  return reading.problem ? reading : readSchedule(reading.command.options);
}

const NINE_IN_BERLIN = { minute: 540, zone: 'Europe/Berlin' };
const WEEKDAYS = [1, 2, 3, 4, 5];

test.each([
  '9am Berlin',
  '9am in Berlin',
  '9am, Berlin',
  'Berlin - 9 a.m.',
  'at 9 Berlin time',
  'time:9am Berlin',
  'zone:Berlin time:9am',
  'time 9 zone Europe/Berlin',
  '--time 9 --zone Berlin',
  'timezone=Berlin 0900',
  '9am (Berlin)',
  '@9am Berlin',
])('"%s" is nine in Berlin', (text) => {
  expect(type(text)).toEqual(NINE_IN_BERLIN);
});

test.each([
  { time: '9am', zone: 'Berlin' },
  { time: 'Berlin', zone: '9am' },
  { time: '9am Berlin' },
  { zone: 'Berlin 9' },
  { time: '9am Berlin', zone: 'Berlin' },
])('%j is nine in Berlin', (options) => {
  expect(readSchedule(options)).toEqual(NINE_IN_BERLIN);
});

test.each([
  ['New York 9 am', { minute: 540, zone: 'America/New_York' }],
  ['at 9:30 pm New York', { minute: 1290, zone: 'America/New_York' }],
  ['9 America/Lima', { minute: 540, zone: 'America/Lima' }],
  ['time:9 zone:UTC+2', { minute: 540, zone: 'UTC+2' }],
  ['UTC+5.5 9', { minute: 540, zone: 'UTC+5:30' }],
  ['9:00-05:00', { minute: 540, zone: 'UTC-5' }],
  ['9pmEST', { minute: 1260, zone: 'America/New_York' }],
  ['9 Trinidad and Tobago', { minute: 540, zone: 'America/Port_of_Spain' }],
  ['midnight', { minute: 0 }],
  ['Boston', { zone: 'America/New_York' }],
  ['every day at 9am Berlin', { ...NINE_IN_BERLIN, days: [1, 2, 3, 4, 5, 6, 7] }],
  ...['weekdays', 'mon-fri', 'Monday to Friday', 'Mo–Fr', 'no weekends', 'daily on workdays'].map(
    (text) => [text, { days: WEEKDAYS }],
  ),
  ...['mon, wed and fri', 'fri/wed/mon', 'on Mondays, Wednesdays & Fridays', 'days:mo we fr'].map(
    (text) => [text, { days: [1, 3, 5] }],
  ),
  ['weekends', { days: [6, 7] }],
  ['every day except tue and sun', { days: [1, 3, 4, 5, 6] }],
  ['sun-thu 8am Tel Aviv', { days: [1, 2, 3, 4, 7], minute: 480, zone: 'Asia/Jerusalem' }],
  ['mon Monaco', { days: [1], zone: 'Europe/Monaco' }],
  ['Thu Dau Mot', { zone: 'Asia/Ho_Chi_Minh' }],
  ...['no hints', 'hints off', 'hints:no', 'without hints'].map((text) => [text, { hints: false }]),
  ...['hints on', 'hints=yes', 'with hints'].map((text) => [text, { hints: true }]),
  ...['no role', 'role:none', 'no ping'].map((text) => [text, { role: null }]),
  ['easy to hard', { difficulty: 'climbing' }],
  ['alaska', { rules: 'alaska' }],
  ['9am alaska rules', { minute: 540, rules: 'alaska' }],
  ['9am russian', { minute: 540, rules: 'russian' }],
  ['russian Moscow', { rules: 'russian', zone: 'Europe/Moscow' }],
  ['Alaska time', { zone: 'America/Anchorage' }],
  ['9am in Alaska', { minute: 540, zone: 'America/Anchorage' }],
  ['Juneau, Alaska', { zone: 'America/Juneau' }],
  ['alaska alaska', { rules: 'alaska', zone: 'America/Anchorage' }],
  ['zone:Yukon rules:alaska', { rules: 'alaska', zone: 'America/Whitehorse' }],
  ['9am Berln', { minute: 540, typed: 'Berln', zoneChoices: ['Europe/Berlin'] }],
  ['IST', { typed: 'IST', zoneChoices: ['Asia/Kolkata', 'Europe/Dublin', 'Asia/Jerusalem'] }],
] as [string, object][])('"%s" is %j', (text, change) => {
  expect(type(text)).toEqual(change);
});

test('options keep their own meaning, and each may come alone', () => {
  expect(readSchedule({})).toEqual({});
  expect(readSchedule({ zone: 'Alaska' })).toEqual({ zone: 'America/Anchorage' });
  expect(readSchedule({ time: '9', rules: 'alaska' })).toEqual({ minute: 540, rules: 'alaska' });
  expect(readSchedule({ zone: '-5' })).toEqual({ zone: 'UTC-5' });
  expect(readSchedule({ hints: 'off', role: '55' })).toEqual({ hints: false, role: '55' });
  expect(readSchedule({ role: '<@&55>' })).toEqual({ role: '55' });
  expect(readSchedule({ days: 'weekdays, hard' })).toEqual({ days: WEEKDAYS, difficulty: 'hard' });
});

test('words come in any order, and in either option', () => {
  const words = ['9am', 'New York', 'mon-fri', 'easy', 'alaska', 'no hints'];
  fc.assert(
    fc.property(
      fc.shuffledSubarray(words, { minLength: words.length }),
      fc.nat(words.length),
      fc.constantFrom(' ', ', '),
      (order, split, separator) => {
        const [time, zone] = [order.slice(0, split), order.slice(split)].map((part) =>
          part.join(separator),
        );
        expect(readSchedule({ time, zone })).toEqual({
          minute: 540,
          zone: 'America/New_York',
          days: WEEKDAYS,
          difficulty: 'easy',
          rules: 'alaska',
          hints: false,
        });
      },
    ),
    { seed: 1 },
  );
});

test.each([
  ['soon', "I couldn't read “soon” as a time."],
  ['25 Berlin', "I couldn't read “25” as a time."],
  ['9.5', "I couldn't read “9.5” as a time."],
  ['9am Qwxz', "I don't know the zone “Qwxz”."],
  ['9am UTC+15', "I don't know the zone “UTC+15”."],
  ['9am Alaska', 'Write “Alaska time” or “Alaska rules”.'],
  ['9am Berlin weekdys', 'Did you mean weekdays?'],
  ['9am 10am', "I can't use both “9am” and “10am”."],
  ['easy hard', "I can't use both “easy” and “hard”."],
  ['days:1-5', "I couldn't read “1-5” as days"],
  ['weekends except sat-sun', 'as days to post on'],
  ['difficulty:tough', 'choose easy, medium, hard or climbing, not “tough”.'],
  ['hints:maybe', 'choose on or off'],
  ['9am <@U1>', "I can't ping"],
  ['9am <!here>', "I can't ping"],
])('"%s" is refused', (text, advice) => {
  expect(said(type(text).problem)).toContain(advice);
});

test('any text is read, or refused with a sentence', () => {
  const pieces = fc.constantFrom(...'9 am mon - : zone: alaska no hints ( UTC+ , Paris'.split(' '));
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.array(pieces).map((all) => all.join(' ')),
  );
  fc.assert(
    fc.property(text, (typed) => {
      const change = type(typed);
      if (change.problem) expect(said(change.problem)).toMatch(/[.?]$/);
      else expect(Object.values(change)).not.toContain(undefined);
    }),
    { numRuns: 200, seed: 1 },
  );
});
