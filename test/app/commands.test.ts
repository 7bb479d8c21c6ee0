import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseCommand } from '../../src/app/command-text.ts';
import { COMMANDS } from '../../src/app/contract/commands.ts';
import { formatTime, parseTime } from '../../src/app/daily/time-text.ts';
import { matchZones } from '../../src/app/daily/zones.ts';
import { BURST } from '../../src/app/rate-limit.ts';
import { dump } from '../support/bot.ts';
import { setUp } from './setup.ts';

describe('command text', () => {
  test.each([
    ['new', 'new', {}],
    ['NEW 617', 'new', { deal: '617' }],
    ['new hard', 'new', { difficulty: 'hard' }],
    ['new Russian easy', 'new', { rules: 'russian', difficulty: 'easy' }],
    ['new deal:617 rules=alaska', 'new', { deal: '617', rules: 'alaska' }],
    ['new --rules alaska 5', 'new', { deal: '5', rules: 'alaska' }],
    ['\u00a0`move`\u00a07h 8s, as', 'move', { moves: '7h 8s, as' }],
    ['7h 8s', 'move', { moves: '7h 8s' }],
    ['admin daily time:9 zone:New York', 'admin daily', { time: '9', zone: 'New York' }],
    ['new game', 'new', {}],
    ['new russian solitaire 5', 'new', { rules: 'russian', deal: '5' }],
    ['admin daily 9am in Berlin', 'admin daily', { time: '9am', zone: 'Berlin' }],
    ['admin daily New York 9 am', 'admin daily', { time: '9am', zone: 'New York' }],
    ['leaderboard this week', 'leaderboard', { period: 'week' }],
    ['leaderboard all time', 'leaderboard', { period: 'all' }],
    ['admin daily 9am Europe/Berlin', 'admin daily', { time: '9am', zone: 'Europe/Berlin' }],
    ['admin  daily at 9:30 pm New York', 'admin daily', { time: '9:30pm', zone: 'New York' }],
    ['admin daily 9 America/Lima', 'admin daily', { time: '9', zone: 'America/Lima' }],
    ['admin daily time:9 zone:UTC+2', 'admin daily', { time: '9', zone: 'UTC+2' }],
    ['admin daily zone:Berlin time:9am', 'admin daily', { time: '9am', zone: 'Berlin' }],
  ])('%s', (text, name, options) => {
    expect(parseCommand(text)).toEqual({ name, options });
  });

  test.each([
    ['nwe', 'Did you mean /yukon new?'],
    ['leaderbord', 'Did you mean /yukon leaderboard?'],
    ['set', 'Did you mean /yukon settings?'],
    ['status', 'Did you mean /yukon admin status?'],
    ['admin', 'Try /yukon admin daily, /yukon admin status or /yukon admin stop.'],
    ['admin help', 'Try /yukon admin daily'],
    ['start', 'Did you mean /yukon new?'],
    ['daily 9am Berlin', 'To schedule it, start with /yukon admin.'],
    ['undo', "That's a button under your board."],
    ['flibbertigibbet', '/yukon help lists what I can do.'],
    ['constructor', '/yukon help lists what I can do.'],
    ['new hrad', "“hrad” isn't a deal number."],
    ['new rules:spider', 'For rules, choose yukon, russian or alaska, not “spider”.'],
    ['move', 'That needs the moves.'],
    ['table 617', "I don't know “617” here."],
  ])('"%s" is answered with advice', async (text, advice) => {
    const { ann, store } = await setUp();
    expect(await ann.type(text)).toMatchObject({
      private: true,
      text: expect.stringContaining(advice),
    });
    expect(await dump(store)).toEqual({});
  });

  test('nothing at all shows the help, or the game once there is one', async () => {
    const { ann } = await setUp();
    const help = (await ann.type('')).text;
    for (const { word } of Object.values(COMMANDS)) expect(help).toContain(word);
    await ann.type('new 617');
    expect((await ann.type(' ')).main.text).toContain('Deal 617');
  });

  test('any text or button id gets an answer, and no error', async () => {
    const { ann, clock } = await setUp();
    await ann.run('new', { deal: '1' });
    const board = ann.current;
    const starts = [
      '',
      'new ',
      'move ',
      'admin daily ',
      'admin daily 9 ',
      'casual:Ann:',
      'set:',
      'daily:general:Ann:',
      'schedule:1:',
    ];
    const tails = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.string(),
      fc.constantFrom('%', '__proto__:on', '&#55296;', '\ud800'),
    );
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...starts), tails, async (start, tail) => {
        clock.now += 1000;
        expect((await ann.type(start + tail)).messages).not.toEqual([]);
        expect((await ann.click(start + tail, board)).private).toBe(true);
      }),
      { numRuns: 300 },
    );
  });
});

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
  ['25', undefined],
  ['9:60', undefined],
  ['13pm', undefined],
  ['9.5', undefined],
  ['soon', undefined],
])('the time "%s" is %s', (text, expected) => {
  const minute = parseTime(text);
  expect(minute === undefined ? undefined : formatTime(minute)).toBe(expected);
});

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

test('zones are completed as they are typed', async () => {
  const { app, chat } = await setUp();
  const complete = async (typed: string) =>
    (await app.suggest(chat.place(), 'Ann', 'zone', typed)).map(({ value }) => value);
  expect(await complete('berl')).toEqual(['Europe/Berlin']);
  expect(await complete('a')).toHaveLength(25);
  expect(await complete('')).toContain('UTC');
});

test('the rate limit passes a burst, then stops one player for a moment', async () => {
  const { ann, bob, chat, pass } = await setUp();
  for (let sent = 0; sent < BURST; sent++) await ann.send({ kind: 'text', text: 'help' });
  expect(BURST).toBeGreaterThanOrEqual(200);
  expect(JSON.stringify(chat.room())).not.toContain('too fast');
  expect((await ann.run('help')).text).toContain('too fast');
  expect((await bob.run('help')).text).toContain('To win');
  await pass(1000);
  expect((await ann.run('help')).text).toContain('To win');
});
