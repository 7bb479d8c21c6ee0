import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/app/time.ts';
import type { Solver } from '../../src/solver/contract.ts';
import { createLocalSolver } from '../../src/solver/local.ts';
import { createBot, dump } from '../support/bot.ts';
import { shown } from '../support/memory-chat.ts';
import { latestDay, oneDealSolver } from './league-world.ts';
import { setUp } from './setup.ts';

test('changing the time never repeats a date or brings a close forward', async () => {
  const solver = oneDealSolver();
  const change = fc.record({
    time: fc.nat(23).map(String),
    zone: fc.constantFrom('UTC', 'Kiritimati', 'UTC-12', 'Berlin', 'Lord Howe'),
    stop: fc.boolean(),
    hours: fc.nat(40),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(change, { minLength: 3, maxLength: 8 }), async (changes) => {
      const { ann, store, clock, pass, chat } = await setUp({ solver });
      let last = { date: '', closesAt: 0 };
      const check = async () => {
        const day = await latestDay(store);
        if (day.date === last.date) expect(day.closesAt).toBeGreaterThanOrEqual(last.closesAt);
        else expect([day.date > last.date, clock.now >= last.closesAt]).toEqual([true, true]);
        last = day;
      };
      for (const { time, zone, stop, hours } of changes) {
        await (stop ? ann.run('admin stop') : ann.run('admin daily', { time, zone }));
        await ann.run('daily');
        await check();
        for (let hour = 0; hour < hours; hour++) await pass(HOUR).then(check);
      }
      const nonces = chat.posts().map(({ nonce }) => nonce);
      expect(new Set(nonces).size).toBe(nonces.length);
    }),
    { numRuns: 40 },
  );
});

describe('the daily post', () => {
  test('is replaced when it has been deleted', async () => {
    const { ann, chat, pass } = await setUp();
    await ann.run('admin daily', { time: '9' });
    await pass(MINUTE);
    for (const notice of [() => ann.run('daily'), () => pass(4 * HOUR)]) {
      const [post] = chat.posts();
      chat.delete(post);
      await notice();
      await pass(MINUTE);
      expect(chat.posts().map(({ view }) => view.picture)).toEqual([post.view.picture]);
      expect(chat.posts()[0].nonce).not.toBe(post.nonce);
    }
  });

  test.each([
    [{ refused: 'channel-gone' } as const, "I can't see this channel"],
    [{ refused: 'forbidden', remedy: 'invite-to-channel' } as const, 'Add me to this channel'],
  ])('pauses in the one channel that answers %j, and resumes', async (refusal, remedy) => {
    const { ann, chat, pass } = await setUp();
    const other = { channel: 'random', admin: true };
    await ann.run('admin daily', { time: '10' });
    await chat.join('Ann', other).run('admin daily', { time: '10' });
    chat.refusals.set('general', refusal);
    await pass(DAY);
    expect([chat.posts().length, chat.posts(other).length]).toEqual([1, 2]);
    expect((await ann.run('admin status')).text).toContain(`paused. ${remedy}`);
    expect((await ann.run('admin daily', { time: '10' })).text).toContain(remedy);
    await pass(MINUTE);
    chat.refusals.clear();
    await pass(DAY);
    expect(chat.posts()).toHaveLength(2);
    expect((await ann.run('admin status')).text).toContain('is on');
  });

  test('needs no solver at its hour, and never repeats a deal', async () => {
    const local = createLocalSolver();
    let isBusy = false;
    const findDeal: Solver['findDeal'] = async (order) =>
      isBusy ? undefined : local.findDeal(order);
    const { ann, store, pass } = await setUp({ solver: { ...local, findDeal } });
    await ann.run('admin daily', { time: '10' });
    const deals = new Set([(await latestDay(store)).deal]);
    for (let day = 0; day < 3; day++) {
      isBusy = false;
      await pass(HOUR);
      await pass(22 * HOUR);
      isBusy = true;
      await pass(HOUR);
      deals.add((await latestDay(store)).deal);
    }
    expect(deals.size).toBe(4);
  });

  test('does not start with a day that closes within the hour', async () => {
    const { ann, clock } = await setUp();
    clock.now = Date.parse('2027-01-04T23:50Z');
    expect((await ann.run('admin daily', { time: 'midnight' })).text).toContain(
      'Next post: 2027-01-06T00:00',
    );
  });

  test('that hangs in one channel is owned up to, and holds up no other', async () => {
    const { ann, app, chat, clock, pass } = await setUp();
    const other = { channel: 'random', admin: true };
    await ann.run('admin daily', { time: '10' });
    await chat.join('Ann', other).run('admin daily', { time: '10:01' });
    await pass(DAY - MINUTE);
    const post = chat.post.bind(chat);
    let release = () => {};
    const hung = new Promise<void>((reached) => {
      chat.post = async (place, ...rest) => {
        if (place.channel === 'general')
          await new Promise<void>((resolve) => {
            release = resolve;
            reached();
          });
        return post(place, ...rest);
      };
    });
    clock.now += MINUTE;
    const slowTick = app.tick();
    await hung;
    await pass(MINUTE);
    expect([chat.posts().length, chat.posts(other).length]).toEqual([1, 2]);
    expect((await ann.run('admin status')).text).toContain("isn't posted yet");
    release();
    await slowTick;
    expect(chat.posts()).toHaveLength(2);
  });

  test('goes out once when two processes tick together', async () => {
    const { ann, app, chat, store, clock } = await setUp();
    await ann.run('admin daily', { time: '10' });
    const second = (await createBot({ store, clock, seed: 'other' })).app;
    second.attach(chat);
    clock.now += DAY;
    await Promise.all([app.tick(), second.tick()]);
    expect(chat.posts()).toHaveLength(2);
  });

  test('stops, and its last day still closes', async () => {
    const { ann, chat, pass } = await setUp();
    await ann.run('admin daily', { time: '10' });
    expect((await ann.run('admin stop')).text).toContain('is off');
    await pass(2 * DAY);
    expect(chat.posts().map((post) => shown(post).text)).toEqual([
      expect.stringContaining('closed'),
    ]);
  });

  test('is set up by admins only, who are asked about an unclear zone', async () => {
    const { ann, bob, store } = await setUp();
    const question = await ann.run('admin daily', { time: '21.30', zone: 'IST' });
    await bob.run('help');
    expect((await bob.click(question.main.buttons[0].id)).text).toContain(
      'Only someone who manages',
    );
    expect((await ann.run('admin daily', { time: 'teatime' })).text).toContain(
      "couldn't read “teatime”",
    );
    expect(await dump(store)).toEqual({});
    expect((await ann.press('Europe/Dublin')).text).toContain('every day at 21:30 Europe/Dublin');
    expect((await ann.run('admin daily', { time: '8' })).text).toContain('08:00 Europe/Dublin');
  });
});
