import { expect, test, vi } from 'vitest';
import { Postponed } from '../../src/app/contract/postponed.ts';
import { MOST_UNANSWERED } from '../../src/app/daily/reminders/sending.ts';
import { reminderTime } from '../../src/app/daily/reminders/timing.ts';
import { HOUR, SECOND } from '../../src/app/time.ts';
import { createBot, dump } from '../support/bot.ts';
import { shown } from '../support/memory-chat.ts';
import { damage, GENERAL, refs } from '../support/records.ts';
import { setUp } from './setup.ts';

/** Bob has asked for reminders at 10:00 UTC on a Monday, in a channel whose day ends at midnight. */
async function reminded(options?: Parameters<typeof setUp>[0]) {
  const world = await setUp(options);
  await world.bob.run('remind');
  return {
    ...world,
    sent: (user = 'Bob') => world.chat.room({ channel: `dm-${user}` }).map(shown),
    kept: async () => Object.keys(await dump(world.store)).filter((key) => /^(rem|ala)/.test(key)),
    async hours(count: number) {
      for (let hour = 0; hour < count; hour++) await world.pass(HOUR);
    },
  };
}

test('one is sent in the afternoon, however many replicas tick', async () => {
  const { bob, chat, store, clock, sent, hours, app } = await reminded();
  expect((await bob.run('remind')).text).toContain('already on');
  await hours(5);
  expect(sent()).toEqual([]);
  const replica = (await createBot({ store, clock })).app;
  replica.attach(chat);
  clock.now += HOUR;
  await Promise.all([app.tick(), replica.tick()]);
  expect(sent()).toHaveLength(1);
  await hours(23);
  expect(sent()).toHaveLength(1);
  await hours(1);
  expect(sent()).toHaveLength(2);
});

test('none is sent to someone who has played, or has only just asked', async () => {
  const { ann, bob, sent, hours } = await reminded();
  await bob.run('daily');
  await hours(12);
  await ann.run('remind');
  await hours(2);
  expect([sent(), sent('Ann')]).toEqual([[], []]);
  await hours(24);
  expect([sent().length, sent('Ann').length]).toEqual([1, 1]);
});

test('ignored ones end with a warning, and a game starts the count again', async () => {
  const { bob, sent, hours, kept } = await reminded();
  await hours(24 + 12);
  await bob.run('daily');
  await hours(24 * (MOST_UNANSWERED + 3));
  expect(sent()).toHaveLength(2 + MOST_UNANSWERED);
  expect(sent().filter(({ text }) => text.includes("I'll stop"))).toEqual([sent().at(-1)]);
  expect(await kept()).toEqual([]);
});

test('closed DMs end them, and their player is told once', async () => {
  const { bob, chat, hours } = await reminded();
  chat.closedDms.add('Bob');
  const sending = vi.spyOn(chat, 'sendDirect');
  await hours(72);
  expect(sending).toHaveBeenCalledOnce();
  expect((await bob.run('daily')).text).toContain('direct messages are closed');
  expect((await bob.run('daily')).text).not.toContain('direct messages');
});

test('asking again with closed DMs says to open them', async () => {
  const { bob, chat, hours, sent } = await reminded();
  chat.closedDms.add('Bob');
  await hours(24);
  expect((await bob.run('remind')).text).toMatch(/Reminders are on[^]*Open them/);
  chat.closedDms.clear();
  await hours(24);
  expect(sent()).toHaveLength(1);
});

test('a send that fails is tried again, and costs nobody else theirs', async () => {
  const { ann, chat, sent, hours } = await reminded({ expectsProblems: true });
  await ann.run('remind');
  vi.spyOn(chat, 'sendDirect').mockRejectedValueOnce(new Error('Timed out'));
  await hours(6);
  expect([sent('Ann').length, sent().length]).toEqual([0, 1]);
  await hours(1);
  expect([sent('Ann').length, sent().length]).toEqual([1, 1]);
});

test('only those that were delivered count as ignored', async () => {
  const { chat, sent, hours } = await reminded();
  const sending = vi.spyOn(chat, 'sendDirect').mockRejectedValue(new Postponed());
  await hours(24 * (MOST_UNANSWERED + 2));
  sending.mockRestore();
  await hours(24 * (MOST_UNANSWERED + 2));
  expect(sent()).toHaveLength(MOST_UNANSWERED);
});

test('channels take turns, however many of them are large', async () => {
  const { chat, hours, pass } = await reminded();
  for (let channel = 0; channel < 13; channel++) {
    for (let user = 0; user < 25; user++)
      await chat.join(`${channel}-${user}`, { channel: `big-${channel}` }).run('remind');
  }
  const sending = vi.spyOn(chat, 'sendDirect');
  await hours(6);
  const first = sending.mock.calls.map(([, user]) => user);
  expect(first).toContain('Bob');
  expect(first.length).toBeLessThan(13 * 25);
  await pass(3 * SECOND);
  expect(sending).toHaveBeenCalledTimes(13 * 25 + 1);
});

test('a bot that was down sends only what is still of use', async () => {
  const { pass, sent } = await reminded();
  await pass(24 * HOUR);
  expect(sent()).toEqual([]);
  await pass(11 * HOUR);
  expect(sent()).toHaveLength(1);
});

test('a schedule sets the zone, and days without a deal have none', async () => {
  const { ann, sent, hours, clock } = await reminded();
  await ann.type('admin daily 9am Berlin weekdays');
  const times: string[] = [];
  for (let hour = 0; hour < 7 * 24; hour++) {
    await hours(1);
    if (sent().length > times.length) times.push(new Date(clock.now).toISOString().slice(8, 13));
  }
  expect(times).toEqual(['04T15', '05T15', '06T15', '07T15', '08T15']);
});

test.each([
  [0, '04T16:00'],
  [13, '04T16:00'],
  [14.5, '04T17:30'],
  [18, '04T21:00'],
  [18.5, '05T15:30'],
  [23, '05T20:00'],
])('those of a post at hour %d fall due at %s', (hour, expected) => {
  const time = reminderTime({ minute: hour * 60, zone: 'Asia/Tokyo' }, '2027-01-04');
  expect(time).toBe(Date.parse(`2027-01-${expected}+09:00`));
});

test('none is sent for a deal that the bot could not post', async () => {
  const { ann, chat, hours, sent } = await reminded();
  chat.refusals.set('general', { refused: 'channel-gone' });
  await ann.type('admin daily 10am UTC');
  await hours(23);
  expect(sent()).toEqual([]);
  chat.refusals.clear();
  await hours(24);
  expect(sent()).toHaveLength(1);
});

test('one that is late waits for the morning', async () => {
  const { ann, pass, hours, sent } = await reminded();
  await ann.type('admin daily 10am UTC');
  await pass(13 * HOUR);
  await hours(8);
  expect(sent()).toEqual([]);
  await hours(1);
  expect(sent()).toHaveLength(1);
});

test("they follow the player's later choice of language, and then the platform's again", async () => {
  const { chat, hours, sent } = await reminded();
  const cat = chat.join('Cat', { locale: 'de' });
  await cat.run('settings');
  await cat.click('set:language:fr');
  await cat.run('remind');
  for (const language of ['es', 'auto']) {
    await cat.click(`set:language:${language}`);
    await hours(24);
  }
  expect(sent('Cat')).toHaveLength(2);
  expect(chat.room({ channel: 'dm-Cat' }).map(({ view }) => view.language)).toEqual(['es', 'de']);
});

test('Stop works from a DM in another space, and only for whoever taps it', async () => {
  const { ann, bob, chat, store } = await reminded();
  await ann.run('remind');
  const inDm = chat.join('Bob', { space: 'dm', channel: 'dm' });
  await inDm.run('help');
  await inDm.click(bob.current.buttons[0].id);
  expect(Object.keys(await dump(store, 'reminder:'))).toEqual([refs.reminder().key]);
});

test('forgetting ends them in every space, damaged ones too', async () => {
  const { bob, chat, store } = await reminded({ expectsProblems: true });
  await chat.join('Bob', { space: 'elsewhere' }).run('remind');
  await damage(store, refs.reminder('Bob', { ...GENERAL, channel: 'x' }), 'junk');
  await bob.run('forget');
  await bob.press('Delete everything');
  expect(JSON.stringify(await dump(store))).not.toContain('Bob');
});

test('a damaged one costs only itself, and asking again mends it', async () => {
  const { ann, bob, store, sent, hours } = await reminded({ expectsProblems: true });
  await damage(store, refs.reminder(), {});
  await hours(14);
  expect([sent('Ann').length, sent().length]).toEqual([0, 1]);
  await Promise.all([ann.run('remind'), bob.run('remind')]);
  await hours(24);
  expect(sent('Ann')).toHaveLength(1);
});

test('they follow a channel that gets another id', async () => {
  const world = await reminded();
  await world.app.moveChannel(world.chat.place(), 'moved');
  await world.hours(14);
  expect(world.sent()).toMatchObject([{ text: expect.stringContaining('in moved') }]);
});
