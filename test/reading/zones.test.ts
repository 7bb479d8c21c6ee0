import { execFileSync } from 'node:child_process';
import { rawTimeZones } from '@vvo/tzdb';
import { DateTime } from 'luxon';
import { expect, test } from 'vitest';
import { matchZones, suggestZones } from '../../src/app/reading/zones.ts';

test.each([
  ['europe/berlin', ['Europe/Berlin']],
  ['Berlin', ['Europe/Berlin']],
  ['new york', ['America/New_York']],
  ['São Paulo', ['America/Sao_Paulo']],
  ['Kolkata', ['Asia/Kolkata']],
  ['Asia/Calcutta', ['Asia/Kolkata']],
  ['kyiv', ['Europe/Kyiv']],
  ['Lord Howe', ['Australia/Lord_Howe']],
  ['US/Eastern', ['America/New_York']],
  ['utc', ['UTC']],
  ['UTC+2', ['UTC+2']],
  ['gmt −05:30', ['UTC-5:30']],
  ['EST', ['America/New_York']],
  ['IST', ['Asia/Kolkata', 'Europe/Dublin', 'Asia/Jerusalem']],
  ['UTC+15', []],
  ['Atlantis', []],
  ['', []],
])('the zone "%s" is %j', (text, zones) => {
  expect(matchZones(text)).toEqual(zones);
});

test.each([
  ['UTC+5:30', 'UTC+5.5|UTC+5.30|GMT + 5,5|+0530|utc plus 5:30'],
  ['UTC+5:45', 'UTC+5.75|UTC+5.45'],
  ['UTC', 'UTC±0|Greenwich Mean Time|Coordinated Universal Time'],
  ['America/New_York', 'Eastern Standard Time|Boston|NYC|Washington DC|Portland, Maine|US Eastern'],
  ['America/New_York', '(UTC-05:00) Eastern Time (US and Canada)'],
  ['America/Los_Angeles', 'LA|L.A.|Pacific Daylight Time|San Francisco|Seattle|California'],
  ['America/Anchorage', 'AKST|Alaska Standard Time'],
  ['America/Toronto', 'London Ontario'],
  ['Europe/London', 'London|London, UK|British Summer Time|Scotland'],
  ['Europe/Berlin', 'Germany|München|Cologne|Berlin (CET)|Central European Summer Time'],
  ['Europe/Paris', 'France|Paris CET'],
  ['Europe/Madrid', 'Spain|Seville'],
  ['Asia/Kolkata', 'India|India Standard Time|Mumbai|Delhi|New Delhi|Bengaluru|Bangalore'],
  ['Asia/Shanghai', 'China|Beijing'],
  ['Asia/Singapore', 'SGT'],
  ['Asia/Seoul', 'KST|South Korea'],
  ['Pacific/Auckland', 'NZST|NZDT|New Zealand|Wellington NZ'],
])('%s is also %s', (zone, names) => {
  for (const name of names.split('|')) expect(matchZones(name), name).toEqual([zone]);
});

test.each([
  ['Birmingham', 'Europe/London', 'America/Chicago'],
  ['Georgia', 'America/New_York', 'Asia/Tbilisi'],
  ['USA', 'America/New_York', 'America/Chicago'],
  ['Sidney', 'Australia/Sydney', 'America/Denver'],
])('%s is unclear, and offers %s before %s', (name, ...zones) => {
  expect(matchZones(name).slice(0, 2)).toEqual(zones);
});

test.each([
  ['berl', 'Europe/Berlin'],
  ['bost', 'America/New_York'],
  ['la', 'America/Los_Angeles'],
  ['Berln', 'Europe/Berlin'],
  ['Lodnon', 'Europe/London'],
  ['New Yrok', 'America/New_York'],
  ['Europe/Berln', 'Europe/Berlin'],
  ['Pacfic time', 'America/Los_Angeles'],
  ['Berlin UTC+1', 'Europe/Berlin'],
  ['(UTC+01:00) Amsterdam, Berlin, Bern', 'Europe/Amsterdam'],
  ['', 'UTC'],
  ['qwxz', undefined],
  ['9:30 Berlin', undefined],
  ['pn Berlin', undefined],
  ['weekdays Berlin', undefined],
])('"%s" first suggests %s', (typed, zone) => {
  expect(suggestZones(typed)[0]).toBe(zone);
});

test('suggestions are no more than Discord shows', () => {
  expect(suggestZones('a')).toHaveLength(25);
  expect(suggestZones('berl')).toEqual(['Europe/Berlin']);
});

test('a country with one zone gives its clock, under a name that reads back as itself', () => {
  const offsets = (zone: string) =>
    ['2026-01-15', '2026-07-15'].map((date) => DateTime.fromISO(date, { zone }).offset);
  for (const { name, countryName } of rawTimeZones) {
    const zones = matchZones(countryName);
    for (const zone of zones) expect(matchZones(zone)).toEqual([zone]);
    if (rawTimeZones.filter((each) => each.countryName === countryName).length > 1) continue;
    expect(zones.map(offsets), countryName).toContainEqual(offsets(name));
  }
}, 60_000);

test('the cities are loaded only once a name needs them', () => {
  const script = `
    import { createRequire } from 'node:module';
    import { readSchedule } from './dist/src/app/reading/schedule.js';
    const { cache } = createRequire(process.cwd() + '/');
    for (const time of ['9am Berlin weekdays', '17 h 42 mon wed fri', '9am Boston']) {
      readSchedule({ time });
      console.log(Object.keys(cache).some((file) => /city-timezones|tzdb/.test(file)));
    }`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script]);
  expect(String(output)).toBe('false\nfalse\ntrue\n');
});
