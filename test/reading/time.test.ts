import { expect, test } from 'vitest';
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
