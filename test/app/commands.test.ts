import { describe, expect, test } from 'vitest';
import { BURST } from '../../src/app/router.ts';
import { dump } from '../support/bot.ts';
import { setUp } from './setup.ts';
import fc from 'fast-check';

describe('command text', () => {
  test.each([
    ['nwe', 'Did you mean /yukon new?'],
    ['leaderbord', 'Did you mean /yukon leaderboard?'],
    ['set', 'Did you mean /yukon settings?'],
    ['status', 'Did you mean /yukon admin status?'],
    ['admin', 'Try /yukon admin daily, /yukon admin status, /yukon admin stop'],
    ['admin help', 'Try /yukon admin daily'],
    ['start', 'Did you mean /yukon new?'],
    ['daily 9am Berlin', 'To schedule it, start with /yukon admin.'],
    ['restart', "That's a button under your board."],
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
    expect((await ann.type('')).text).toContain('any face-up card can move');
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
  expect((await bob.run('help')).text).toContain('To play');
  await pass(1000);
  expect((await ann.run('help')).text).toContain('To play');
});
