import { describe, expect, test, vi } from 'vitest';
import { readControl } from '../../src/app/reading/controls.ts';
import { SETUP_ZONES } from '../../src/app/reading/setup-choices.ts';
import { matchZones } from '../../src/app/reading/zones.ts';
import { DAY } from '../../src/app/time.ts';
import { createBot, dump } from '../support/bot.ts';
import { fixture } from '../support/fixtures.ts';
import { shown } from '../support/memory-chat.ts';
import { labels, moveLabels } from '../support/player.ts';
import { damage, refs } from '../support/records.ts';
import { setUp } from './setup.ts';

const LESSON = ['J♥ → Q♠', '10♠ → J♥', 'Q♦ → K♠', 'K♥ → empty', '9♠ → home'];

describe('the hello', () => {
  test('is said once a space, whatever replicas, restarts and logins there are', async () => {
    const { app, chat, store, clock } = await setUp();
    const replica = (await createBot({ store, clock })).app;
    replica.attach(chat);
    await Promise.all([app.greet(chat.place()), replica.greet(chat.place())]);
    await app.setPresence('chat', 'space', true, clock.now);
    await replica.greet(chat.place({ channel: 'other' }));
    await app.greet(chat.place({ space: 'elsewhere' }));
    const seatings = [{}, { channel: 'other' }, { space: 'elsewhere' }];
    expect(seatings.map((seating) => chat.posts(seating).length)).toEqual([1, 0, 1]);
  });

  test('is not said where people already play', async () => {
    const { app, chat, bob } = await setUp();
    await bob.run('table');
    await app.greet(chat.place());
    expect(chat.posts()).toEqual([]);
  });

  test('is still owed after a refusal, and offers the live board if there is one', async () => {
    const { app, chat } = await setUp({ boardUrl: 'https://yukon.test/board' });
    chat.refusals.set('general', { refused: 'channel-gone' });
    await app.greet(chat.place());
    chat.refusals.clear();
    await app.greet(chat.place());
    expect(labels(shown(chat.posts()[0]))).toContain('Open board');
  });
});

describe('the set-up', () => {
  test('offers only zones that the command reads the same way', () => {
    expect(SETUP_ZONES.flatMap(matchZones)).toEqual(SETUP_ZONES);
  });

  test('takes its last step only from an admin of that channel', async () => {
    const { ann, bob, chat, store } = await setUp();
    await Promise.all([ann.run('help'), bob.run('help')]);
    const last = (channel: string) => `setup-step:${channel}:UTC:17:weekdays`;
    expect((await bob.click(last('general'))).text).toContain('someone who manages');
    expect((await ann.click(last('other'))).text).toContain('someone who manages');
    expect(await dump(store, 'channel:')).toEqual({});
    await ann.click(last('general'));
    expect(Object.values(await dump(store, 'channel:'))).toMatchObject([
      { schedule: { minute: 17 * 60, days: [1, 2, 3, 4, 5] } },
    ]);
    expect(chat.posts()).toHaveLength(1);
  });
});

describe('the lesson', () => {
  test('explains every wrong tap, and marks the right one', async () => {
    const { bob, store } = await setUp();
    await bob.run('learn');
    for (const [index, right] of LESSON.entries()) {
      const answers = [];
      for (const wrong of moveLabels(bob.current).filter((label) => label !== right)) {
        const { main } = await bob.press(wrong);
        expect(main.text).toContain(`Step ${index + 1} of 5`);
        expect(main.buttons.filter(({ green }) => green)).toMatchObject([
          { label: expect.stringContaining(right) },
        ]);
        answers.push(main.text);
      }
      expect(answers.filter((text) => !text.includes('is allowed, but'))).toHaveLength(1);
      await bob.press(right);
    }
    expect(labels(bob.current)).toEqual(['Try a puzzle', 'New game', "Today's daily", 'Help']);
    expect(await dump(store)).toEqual({});
  });

  test('has a text board for those who prefer one, and really ends in a win', async () => {
    const { bob } = await setUp();
    await bob.set('Use text board');
    expect((await bob.run('learn')).text).toContain('1: (5 hidden) Q♦ Q♣ 10♣');
    for (const move of LESSON) await bob.press(move);
    expect([bob.current.picture, bob.current.text]).toEqual([
      undefined,
      expect.stringContaining('all 52 cards'),
    ]);
  });

  test.each(['lesson:general:5:JH%3E3', 'lesson:general:0:nonsense'])('refuses %s', async (id) => {
    const { bob } = await setUp();
    await bob.run('learn');
    expect((await bob.click(id)).text).toContain("I don't know that button");
  });
});

test('the home page lists only dailies that the visitor has a part in', async () => {
  const { app, chat, bob } = await setUp();
  await chat.join('Ann', { channel: 'secret' }).run('daily');
  await bob.run('daily');
  await bob.run('new', { deal: '617' });
  const place = chat.place({ channel: 'dm-Bob' });
  const home = async (isAdmin: boolean) =>
    shown({ id: '', place, edits: 0, view: await app.home({ place, user: 'Bob' }, isAdmin) });
  const page = await home(false);
  expect(page.text).toMatch(/1\. general · in play.*Deal 617/s);
  expect(JSON.stringify(page)).not.toMatch(/secret|Set up/);
  expect(labels(await home(true))).toContain('Set up the daily');
});

describe('the default for casual boards', () => {
  test('is for admins to set, by button or by option', async () => {
    const { ann, bob, store } = await setUp();
    await bob.run('help');
    expect((await bob.type('admin settings private')).text).toContain('Only');
    expect((await bob.click('space-set:boards:private')).text).toContain('Only');
    await ann.run('admin settings');
    expect((await ann.click('space-set:v:2')).text).toContain("isn't a setting");
    expect(await dump(store, 'settings:')).toEqual({});
    expect((await ann.type('admin settings private')).text).toContain('private by default');
  });

  test('follows the admin both ways, in that space only, until a player chooses', async () => {
    const { ann, bob, chat } = await setUp();
    const isPrivate = async () => (await bob.run('board')).main.private;
    await bob.run('new', { deal: '617' });
    await bob.set('Use text board');
    await ann.type('admin settings private');
    expect((await bob.run('settings')).text).toContain('Casual boards: private');
    expect(await isPrivate()).toBe(true);
    const away = chat.join('Bob', { space: 'elsewhere' });
    expect((await away.run('new', { deal: '617' })).private).toBe(false);
    await ann.type('admin settings public');
    expect(await isPrivate()).toBe(false);
    await bob.set('Make boards private');
    expect(await isPrivate()).toBe(true);
  });

  test('is not read by a move', async () => {
    const { ann, bob, store } = await setUp();
    await ann.type('admin settings private');
    await bob.run('new', { deal: '617' });
    const spies = [vi.spyOn(store, 'get'), vi.spyOn(store, 'update'), vi.spyOn(store, 'updateAll')];
    await bob.press(moveLabels(bob.current)[0]);
    expect((await bob.type(moveLabels(bob.current)[0])).private).toBe(true);
    const kinds = spies
      .flatMap((spy) => spy.mock.calls.flatMap(([keys]) => keys))
      .map((key) => key.split(':')[0]);
    expect(kinds).toContain('player');
    expect(kinds).not.toContain('settings');
  });

  test('costs no game when it is damaged', async () => {
    const { bob, store } = await setUp({ expectsProblems: true });
    await damage(store, refs.spaceSettings(), { v: 9 });
    expect((await bob.run('new', { deal: '617' })).text).toContain('Deal 617');
  });
});

test('a removed space loses its settings, its reminders and its note of the hello', async () => {
  const { app, ann, chat, store, clock, pass } = await setUp();
  await app.greet(chat.place());
  await ann.type('admin settings private');
  await ann.run('remind');
  await app.setPresence('chat', 'space', false, clock.now + 1);
  for (let hours = 0; hours < 10 * 24; hours += 2) await pass(DAY / 12);
  expect(Object.keys(await dump(store))).toEqual(['sweep', refs.uptime().key]);
  expect(chat.room({ channel: 'dm-Ann' })).toEqual([]);
});

test('the stored sample of these records and buttons is still understood', async () => {
  const { records, buttons } = JSON.parse(fixture('arriving-v1.json'));
  const { app, chat, store, bob, pass } = await setUp();
  for (const [key, save] of Object.entries(records))
    await store.update(key, () => ({ save, result: undefined }));
  await app.greet(chat.place());
  await pass(DAY / 4);
  expect([chat.posts().length, chat.room({ channel: 'dm-Bob' }).length]).toEqual([0, 1]);
  expect((await bob.run('new', { deal: '617' })).private).toBe(true);
  expect(buttons.filter((id: string) => !readControl(id))).toEqual([]);
});
