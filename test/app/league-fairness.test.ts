import { describe, expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../src/app/time.ts';
import { shown } from '../support/memory-chat.ts';
import { labels } from '../support/player.ts';
import { setUpLeague } from './league-world.ts';

describe('a title', () => {
  async function crowned() {
    const world = await setUpLeague();
    await world.win('Bob');
    await world.lose('Cat');
    await world.days(7);
    expect(world.post().text).toContain('Champion of the week of Mon 4 Jan: Bob');
    const remove = async (way: string, name: string) => {
      if (way !== 'forget') await world.ann.type(`admin ${way} @${name}`);
      else
        await world
          .player(name)
          .press('Delete everything', (await world.player(name).run('forget')).main);
      await world.pass(MINUTE);
    };
    return { ...world, remove };
  }

  test.each(['forget', 'exclude', 'remove'])('outlasts its only rival: %s', async (way) => {
    const { remove, post, player, days } = await crowned();
    await remove(way, 'Cat');
    expect(post().text).toContain('Champion of the week of Mon 4 Jan: Bob');
    await days(1);
    expect((await player('Bob').run('stats')).text).toContain('Weeks won: 1');
  });

  test.each(['forget', 'exclude', 'remove'])('goes with its holder: %s', async (way) => {
    const { remove, post } = await crowned();
    await remove(way, 'Bob');
    expect(post().text).not.toContain('Champion');
    expect(post().picture?.alt).not.toContain('Place 1');
  });

  test('is not won against a rival who was excluded during the week', async () => {
    const { win, lose, days, ann, post } = await setUpLeague();
    await win('Bob');
    await lose('Cat');
    await days(2);
    await ann.type('admin exclude @Cat');
    await days(5);
    expect(post().text).not.toContain('Champion');
  });

  test("comes with the podium, in the week's first post alone", async () => {
    const { post, days } = await crowned();
    expect(post().picture?.alt).toMatch(/^Last week.*Place 1: .*20 points\. Place 2/);
    await days(1);
    expect(post().picture?.alt).not.toContain('Place 1');
  });
});

describe('a reminder that is asked for after 4pm', () => {
  async function hoursOfReminders(world, hours: number) {
    const sent: string[] = [];
    for (let step = 0; step < hours * 2; step++) {
      await world.pass(HOUR / 2);
      if (world.chat.room({ channel: 'dm-Bob' }).length > sent.length)
        sent.push(new Date(world.clock.now).toISOString().slice(8, 13));
    }
    return sent;
  }
  const until = ({ pass, clock }, time: string) => pass(Date.parse(`2027-01-${time}Z`) - clock.now);

  test.each([
    ['10:00', '05T09'],
    ['07:00', '04T21'],
    ['', '04T21'],
  ])('comes before the close, with the post at "%s"', async (schedule, expected) => {
    const world = await setUpLeague(schedule);
    await until(world, '04T17:00');
    expect((await world.bob.run('remind')).text).not.toContain('too late');
    expect(await hoursOfReminders(world, 20)).toEqual([expected]);
  });

  test('is promised for the next deal when there is no time left', async () => {
    const world = await setUpLeague('');
    await until(world, '04T21:30');
    expect((await world.bob.run('remind')).text).toContain('the first comes with the next one');
    expect(await hoursOfReminders(world, 20)).toEqual(['05T16']);
  });

  test('is not lost when the post moves to an earlier hour', async () => {
    const world = await setUpLeague('20:00');
    await until(world, '04T20:30');
    await world.bob.run('remind');
    await world.pass(HOUR / 2);
    await world.ann.type('admin daily 9:00');
    expect(await hoursOfReminders(world, 35)).toEqual(['05T19', '06T08']);
  });
});

test("on a weekday schedule's Saturday, yesterday is Friday and no deal is today's", async () => {
  const { win, days, ann, board } = await setUpLeague('10:00 weekdays');
  await days(3);
  await win('Bob');
  await days(1);
  await win('Bob');
  await days(1);
  expect(await board('today')).toMatch(/^Current deal · Fri 8 Jan/);
  expect(labels(ann.current)).toEqual(expect.arrayContaining(['Current deal', 'Previous deal']));
  expect(await board('yesterday')).toMatch(/^Previous deal · Thu 7 Jan/);
  expect((await ann.type('admin remove @Bob yesterday')).text).toContain('Fri 8 Jan is off');
});

describe("the channel's streak", () => {
  test.each([
    ['remove @Bob Thursday', undefined],
    ['remove @Bob Tuesday', '2 days'],
    ['exclude @Bob', undefined],
    ['remove @Cat Monday', '4 days'],
  ])('follows %s and its undo', async (command, expected) => {
    const { win, days, ann, pass, post } = await setUpLeague();
    const streak = () => /Channel streak: (.*)\./.exec(post().text)?.[1];
    await win('Cat');
    for (let day = 0; day < 4; day++) await win('Bob').then(() => days(1));
    await ann.type(`admin ${command}`);
    await pass(MINUTE);
    expect(streak()).toBe(expected);
    await win('Cat');
    await days(1);
    await ann.type(`admin ${command} undo`);
    await pass(MINUTE);
    expect(streak()).toBe('5 days');
  });
});

test.each(['remove', 'exclude'])('a win cannot be shared after %s, until the undo', async (way) => {
  const { win, ann, player } = await setUpLeague();
  const won = (await win('Bob')).main;
  await ann.type(`admin ${way} @Bob`);
  expect(await player('Bob').press('Share', won)).toMatchObject({
    private: true,
    text: expect.stringContaining('An admin has taken'),
  });
  await ann.press('Undo');
  expect((await player('Bob').press('Share', won)).text).toContain('Bob won the daily');
});

test("the text gives a day's points, and tells assisted wins from losses", async () => {
  const { win, lose, board } = await setUpLeague();
  await win('Bob', { assisted: true });
  await lose('Cat');
  expect(await board('today')).toMatch(/Bob · \d+ moves 💡 · 6 points\n.*Cat · .* home · 2 points/);
  for (const period of ['week', 'month', 'all'])
    expect(await board(period)).toMatch(/Bob .* 1 assisted win\n.*Cat · 2 points · 1 day played\n/);
});

test('a name that is nobody cannot be excluded', async () => {
  const { ann } = await setUpLeague();
  expect((await ann.type('admin exclude @Nobody')).text).toContain("I don't know who");
  expect((await ann.run('admin status')).text).not.toContain('Kept off');
});

describe('the post', () => {
  test('has three buttons, and More leads to the rest in private', async () => {
    const { bob, post, days } = await setUpLeague();
    expect(labels((await bob.press('More', post())).main)).toHaveLength(2);
    await days(1);
    expect(labels(post())).toEqual(['Play', 'Leaderboard', 'More']);
    const more = await bob.press('More', post());
    expect(more.private).toBe(true);
    expect(labels(more.main).slice(1)).toEqual([
      'Remind me',
      ...['My game', 'Solution', 'Practise'].map((label) => `Mon 4 Jan: ${label}`),
    ]);
  });

  test('does not list someone who has only pressed Play', async () => {
    const { bob, post, pass, days, chat, board } = await setUpLeague();
    await bob.press('Play', post());
    await pass(MINUTE);
    expect(post().text).toMatch(/1 player started\. No result yet\.$/);
    expect(await board('today')).toContain('Bob · no moves');
    await days(1);
    expect(
      chat
        .posts()
        .map((each) => shown(each).text)
        .join(),
    ).not.toContain('Bob');
  });

  test.each([
    [
      { overPar: -2 },
      '⭐ Bob beat par by 2 moves.',
      '🟩🟩🟩🟩🟩🟩🟩🟩⭐⭐🏆\n⭐ = a move under par',
    ],
    [{ overPar: 0 }, '🎯 Bob matched par', '🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩🏆\n🟩 = level with par'],
    [{ overPar: 1 }, 'Nobody matched my', '🟩🟩🟩🟩🟩🟩🟩🟩🟩🟨🏆\n🟨 = a move over par'],
    [{ overPar: 40, assisted: true }, 'Nobody matched my', `${'🟨'.repeat(10)}💡`],
  ])('and the strip measure a win of %j against par', async (feat, highlight, strip) => {
    const { win, player, days, post } = await setUpLeague();
    await win('Bob', feat);
    expect((await player('Bob').press('Share')).text).toContain(strip);
    await days(1);
    expect(post().text).toContain(highlight);
  });
});

test.each([
  [undefined, 'Each new post pings crew.'],
  ['everyone', 'I never ping everyone'],
  ['not-mentionable', "I can't ping crew. In Server Settings"],
])('an admin is told when a role will not be pinged: %s', async (problem, text) => {
  const { ann, chat } = await setUpLeague();
  Object.assign(chat, { whyNoPing: async () => problem });
  for (const command of ['admin daily @crew', 'admin status']) {
    const answer = (await ann.type(command)).text;
    expect(answer).toContain(text);
    expect(answer.includes('Each new post pings')).toBe(!problem);
  }
});
