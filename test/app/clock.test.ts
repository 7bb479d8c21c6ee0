import { describe, expect, test } from 'vitest';
import { acceptClock } from '../../src/app/core/clock.ts';
import { upkeepOf } from '../../src/app/index.ts';
import { DAY, HOUR, MINUTE } from '../../src/app/time.ts';
import { createBot, dump } from '../support/bot.ts';
import { secretDeal } from '../support/lines.ts';
import { shown } from '../support/memory-chat.ts';
import { recordsIn, refs } from '../support/records.ts';
import { nearlyWin, setUpLeague } from './league-world.ts';

// A running bot ignores a brief jump. These are for one that starts while the clock is wrong.

async function league(schedule?: string) {
  const world = await setUpLeague(schedule, { expectsProblems: true });
  const { store, clock, solver, chat } = world;
  const problems: string[] = [];
  let starts = 0;
  let bot = { app: world.app };
  return {
    ...world,
    problems,
    /** Starts the bot anew, with the clock moved by that much. */
    async restart(ms: number) {
      clock.now += ms;
      const next = await createBot({ store, clock, solver, seed: `start ${starts++}` });
      chat.connect(next.app);
      await next.app.tick();
      problems.push(...next.problems);
      bot = next;
    },
    async pass(ms: number) {
      clock.now += ms;
      await bot.app.tick();
    },
    accept: () => acceptClock(upkeepOf(store, () => clock.now)),
    channel: () => recordsIn(store).get(refs.channel()),
    postedDates: () =>
      chat.posts().map((post) => /Daily deal · (\w+ \d+ \w+)/.exec(shown(post).text)?.[1]),
  };
}

describe.each([
  ['three days', 3 * DAY],
  ['57 years', Date.parse('2027-01-04')],
])('a start %s behind', (_, behind) => {
  test('deletes no day, deals none again, and loses no win', async () => {
    const { ann, restart, pass, win, channel, postedDates, problems, board } = await league();
    await win('Ann');
    const before = await channel();
    await restart(-behind);
    expect(problems).toEqual([expect.stringContaining("this machine's clock is behind")]);
    expect((await ann.run('admin status')).text).toContain('Posts are waiting');
    expect((await win('Bob')).text).toMatch(/You won[^]*streak: 1 day/);
    await pass(MINUTE);

    await restart(behind);
    expect(await channel()).toMatchObject({
      dates: before.dates,
      days: [{ deal: before.days[0].deal }],
    });
    expect(await board('today')).toMatch(/#1 Ann[^]*#1 Bob/);
    await pass(DAY);
    expect((await win('Ann')).text).toContain('streak: 2 days');
    expect(postedDates()).toEqual(['Mon 4 Jan', 'Tue 5 Jan']);
  });

  test('lets games go on, and they are not swept as old afterwards', async () => {
    const { ann, restart, pass } = await league('');
    await restart(-behind);
    await ann.run('new', { deal: '1' });
    await ann.type('as 2h');
    await restart(behind);
    await pass(DAY);
    expect((await ann.run('board')).main.text).toContain('1 move');
  });
});

describe.each([
  ['with a post', '10:00'],
  ['without a post', ''],
])('a start five days ahead, in a channel %s', (_, schedule) => {
  test.each(['left alone', 'accepted'])(
    'never ranks a revealed deal again, once the clock is put right and %s',
    async (how) => {
      const { ann, bob, store, restart, accept } = await league(schedule);
      await ann.run('daily');
      const [board, deal] = [ann.current, await secretDeal(store)];
      await restart(5 * DAY);
      expect((await ann.press('More', board)).text).toContain(String(deal));

      await restart(-5 * DAY);
      if (how === 'accepted') await accept();
      await restart(MINUTE);
      await nearlyWin(store, refs.daily().key);
      expect((await ann.type('move ks empty')).text).toMatch(/You won[^]*closed/);
      await bob.run('daily');
      expect((await recordsIn(store).get(refs.daily('Bob')))?.results[0].date).not.toBe(
        '2027-01-04',
      );
      expect((await recordsIn(store).get(refs.daily()))?.results).toMatchObject([
        { status: 'playing' },
      ]);
    },
  );
});

test('once the clock is accepted, the days go on, and one that was dealt early counts when it comes', async () => {
  const { restart, pass, accept, win, postedDates, board } = await league();
  await win('Ann');
  await restart(5 * DAY);
  await win('Ann');
  await restart(-5 * DAY + HOUR);
  await pass(DAY);
  expect(postedDates()).toEqual(['Mon 4 Jan', 'Sat 9 Jan']);

  await accept();
  await restart(0);
  expect((await win('Ann')).text).toContain('streak: 3 days');
  for (let step = 0; step < 6 * 3; step++) await pass(8 * HOUR);
  expect(postedDates().slice(2)).toEqual([
    'Tue 5 Jan',
    'Wed 6 Jan',
    'Thu 7 Jan',
    'Fri 8 Jan',
    'Sun 10 Jan',
    'Mon 11 Jan',
  ]);
  expect(await board('all')).toContain('3 wins');
});

test.each([100, 400])(
  'a start %d days ahead deletes nothing, and all mends once the clock is accepted',
  async (days) => {
    const { ann, bob, chat, store, restart, pass, accept, app, clock } = await league();
    await ann.run('table');
    await bob.run('remind');
    await bob.run('new', { deal: '1' });
    await bob.giveUp();
    const games = async () =>
      Object.entries(await dump(store)).filter(([key]) => /^(player|table|finished):/.test(key));
    const before = await games();

    await restart(days * DAY);
    await app.setPresence('chat', 'space', false, clock.now);
    await pass(MINUTE);
    await restart(-days * DAY);
    await accept();
    await restart(MINUTE);
    expect(await games()).toEqual(before);
    expect(shown(chat.posts().at(-1)!).text).toContain('Tue 5 Jan');

    await ann.run('help');
    for (let hour = 0; hour < 36; hour++) await pass(HOUR);
    expect(chat.room({ channel: 'dm-Bob' })).toHaveLength(1);
    await pass(31 * DAY);
    await pass(HOUR);
    expect(await dump(store, 'finished:')).toEqual({});
  },
);

test('a clock that steps back a little slows nobody down, and holds up no work', async () => {
  const { ann, restart, problems } = await league();
  await restart(-45 * MINUTE);
  expect((await ann.run('admin status')).text).not.toContain('waiting');
  expect(problems).toEqual([]);
});

test('a deal that is revealed between two saves of the time is not ranked again', async () => {
  const { ann, store, restart, pass, channel, clock } = await league('');
  const board = (await ann.run('daily')).main;
  const [trueTime, [{ closesAt }]] = [clock.now, (await channel()).days];
  await restart(closesAt - 20_000 - clock.now);
  await pass(30_000);
  expect((await ann.press('More', board)).text).toContain(await secretDeal(store));
  await restart(trueTime + MINUTE - clock.now);
  await nearlyWin(store, refs.daily().key);
  const { text } = await ann.type('move ks empty');
  expect(text).toContain('You won');
  expect(text).not.toContain('points');
});

test.each([3 * DAY, 45 * MINUTE])('no race starts on a clock that is %i ms behind', async (ms) => {
  const { ann, restart, pass } = await league('');
  await restart(-ms);
  expect((await ann.run('race')).text).toContain('Races are paused');
  await pass(ms + 5 * MINUTE);
  expect((await ann.run('race')).text).toContain('has started a race');
});
