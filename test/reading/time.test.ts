import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readSchedule } from '../../src/app/reading/schedule.ts';
import { formatTime, parseTime } from '../../src/app/reading/time.ts';

test.each([
  ['9', '09:00'],
  ['9am', '09:00'],
  ['9 AM', '09:00'],
  ['09:00', '09:00'],
  ['21.30', '21:30'],
  ['9:30 p.m.', '21:30'],
  ['2130', '21:30'],
  ['930', '09:30'],
  ['9h', '09:00'],
  ['9h30', '09:30'],
  ['12am', '00:00'],
  ['12pm', '12:00'],
  ['noon', '12:00'],
  ['24:00', '00:00'],
  ['12 noon', '12:00'],
  ["nine o'clock", '09:00'],
  ['9 in the evening', '21:00'],
  ['11 at night', '23:00'],
  ['2 at night', '02:00'],
  ['9 Uhr', '09:00'],
  ['25', undefined],
  ['9:60', undefined],
  ['13pm', undefined],
  ['9.5', undefined],
  ['soon', undefined],
])('the time "%s" is %s', (text, expected) => {
  const minute = parseTime(text);
  expect(minute === undefined ? undefined : formatTime(minute)).toBe(expected);
});

const WRITTEN = {
  '00:00':
    'minuit|Mitternacht|medianoche|meia-noite|полночь|午前0時|12 de la noche|12 ночи|MİDNİGHT',
  '01:00': 'a la una|час ночи|1 Uhr nachts|深夜1時|uma da madrugada',
  '09:00':
    'um 9 Uhr|neun Uhr morgens|à 9 heures|9 h du matin|a las 9|às 9 horas|в 9 утра|朝9時|九時に',
  '09:05': '9時5分|9 Uhr 5|9-05|9 h 05 min|9 y 5',
  '09:15':
    'quarter past nine|Viertel nach neun|nueve y cuarto|neuf heures et quart|четверть десятого',
  '09:30':
    '9-30|9ー30|9,30|9 : 30|9.30 Uhr|9 Uhr 30|halb zehn|half past nine|nine thirty|9 y media|9:30 hs|' +
    '9h30min|nove e meia|9 horas e 30 minutos|9 ч. 30 мин.|9 часов 30 минут|полдесятого|9時半|AM9:30',
  '09:45':
    '9時45分|９時４５分|quarter to ten|dreiviertel zehn|diez menos cuarto|без четверти десять',
  '12:00': 'midi|mediodia|meio-dia|полдень|正午|午後0時|12 Uhr mittags|12 дня',
  '12:30': 'midi et demi|meio-dia e meia|halb eins mittags',
  '13:00': 'ein Uhr mittags|час дня|1 de la tarde|1 h de l’après-midi|昼の1時',
  '17:42': '17 h 42|17H42|17:42 da tarde|17 heures 42|5:42 da tarde|夕方5時42分',
  '21:00': '9 Uhr abends|abends um neun|21 Uhr abends|9 heures du soir|9 da noite|9 вечера|夜9時',
  '21:30':
    '9:30 p. m.|9:30\u202fp.\u00a0m.|nueve y media de la noche|午後9時30分|午後9:30|午後9時半',
  '23:45': 'quarter to midnight|minuit moins le quart|Viertel vor zwölf nachts',
};

test.each(Object.entries(WRITTEN))('%s is read as each language writes it', (expected, texts) => {
  const change = { minute: parseTime(expected), zone: 'Asia/Tokyo' };
  for (const time of texts.split('|')) {
    expect(readSchedule({ time, zone: 'Tokyo' }), time).toEqual(change);
    expect(readSchedule({ time: `${time} Tokyo` }), time).toEqual(change);
    expect(readSchedule({ time: `Tokyo ${time}` }), time).toEqual(change);
  }
});

test('every example in the docs is half past nine in the evening', () => {
  const table = /Half past nine in the evening.*?\n\n/s.exec(
    readFileSync('docs/languages.md', 'utf8'),
  );
  const examples = [...table![0].matchAll(/`(.+?)`/g)].map(([, text]) => text!);
  expect(examples.length).toBeGreaterThan(7);
  for (const text of examples) expect(parseTime(text), text).toBe(21 * 60 + 30);
});

test.each([
  '9時60分',
  '9-75',
  '21 Uhr morgens',
  '12 de la mañana',
  'halb 9:15',
  '9時10分前',
  '毎日9時',
  '9 pn',
  '9 min',
  '9 y pico',
  '9 İSH',
])('"%s" is refused whole, and no part of it is taken for the zone', (time) => {
  expect(readSchedule({ time, zone: 'Tokyo' })).toEqual({
    problem: { code: 'bad-time', typed: time },
  });
  expect(readSchedule({ time: `${time} Tokyo` })).toHaveProperty('problem');
});

test.each([
  ['9-05', { minute: 540, zone: 'UTC-5' }],
  ['9-10 weekends', { minute: 540, zone: 'UTC-10', days: [6, 7] }],
  ['9-30', { minute: 570 }],
  ['9-30 Moscw', { minute: 570, typed: 'Moscw', zoneChoices: ['Europe/Moscow'] }],
  [
    '9:00-10 Warsaw',
    { minute: 540, typed: '-10 Warsaw', zoneChoices: ['Europe/Warsaw', 'UTC-10'] },
  ],
  ['9 Sete Lagoas', { minute: 540, zone: 'America/Sao_Paulo' }],
  ['9:00-10', { minute: 540, zone: 'UTC-10' }],
  ['9 Midi-Pyrénées', { minute: 540, zone: 'Europe/Paris' }],
  ['LA 9', { minute: 540, zone: 'America/Los_Angeles' }],
])('the time and the zone in "%s" are told apart', (time, change) => {
  expect(readSchedule({ time })).toEqual(change);
});
