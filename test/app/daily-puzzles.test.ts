import { describe, expect, test } from 'vitest';
import { packChange, unpackChange } from '../../src/app/reading/packed-change.ts';
import { DAY, MINUTE } from '../../src/app/time.ts';
import { LANGUAGES } from '../../src/app/words/index.ts';
import { dump } from '../support/bot.ts';
import { pressAll, secretDeal } from '../support/lines.ts';
import { type Answer, labels, type Player } from '../support/player.ts';
import { LAST_CARD, miss, PUZZLES, setting, solvingLabels } from '../support/puzzles.ts';
import { edit, refs } from '../support/records.ts';
import { setUp } from './setup.ts';

const HINT = 'Hint (−1 try)';

async function scheduled(options = {}, puzzles = PUZZLES) {
  const world = await setUp({ solver: setting(...puzzles) });
  await world.ann.run('admin daily', { time: '9', format: 'puzzles', ...options });
  const posts = async () => (await world.chat.join('Reader').messages()).map(({ text }) => text);
  async function nextDay() {
    for (const ms of [DAY, 3 * MINUTE]) await world.pass(ms);
  }
  return { ...world, posts, nextDay };
}

/** Solves each puzzle on the try that is given, or runs out of tries for a 0. */
async function play(player: Player, tries: number[]): Promise<Answer> {
  let answer = await player.run('daily');
  for (const [index, solvedOn] of tries.entries()) {
    if (index > 0) await player.press('Next puzzle');
    for (let used = 1; used < (solvedOn || 4); used++) answer = await miss(player, PUZZLES[index]);
    if (solvedOn > 0) answer = await pressAll(player, solvingLabels(PUZZLES[index]));
  }
  return answer;
}

describe('a daily of puzzles', () => {
  test.each([
    ['easy', [2, 3, 4]],
    ['hard', [3, 5, 6]],
  ])('has three of rising length when it is %s', async (difficulty, lengths) => {
    const { ann, store } = await setUp();
    await ann.type(`admin daily 9am puzzles ${difficulty} russian rules`);
    const [day] = (await dump(store))[refs.channel().key].days;
    expect(day.puzzles.map(({ moves }: any) => moves)).toEqual(lengths);
    expect((await ann.run('daily')).text).toContain(`Turn a card in ${lengths[0]} moves`);
  });

  test('earns 10, 6 or 3 points by the try, and shares the tries but no move', async () => {
    const { ann } = await scheduled();
    const { text } = await play(ann, [1, 2, 3]);
    expect(text).toContain('You solved puzzle 3, for 3 points!');
    expect(text).toContain('1st of 1 so far · 19 points · streak: 1 day');
    expect((await ann.press('Share')).text).toContain(
      'Ann · Daily puzzles · Mon 4 Jan · 3 of 3 solved · 19 points\n' +
        '🟩⬜⬜ 10 points\n🟥🟩⬜ 6 points\n🟥🟥🟩 3 points',
    );
  });

  test('ranks by points, whoever solved all three or has finished', async () => {
    const { ann, bob, chat, pass, posts, nextDay } = await scheduled();
    await play(ann, [1, 1, 0]);
    await play(chat.join('Cat'), [1]);
    await pass(20_000);
    expect((await posts())[0]).toContain('#2 Cat · 1 of 3 solved · 10 points · still playing');
    expect((await play(bob, [3, 3, 3])).text).toContain('3rd of 3 so far · 9 points');
    await nextDay();
    expect((await posts())[1]).toContain(
      '3 played, and 1 solved all three. 🏅 Ann (20 points), Cat (10 points), Bob (9 points)',
    );
    await play(bob, [1, 1, 1]);
    expect(bob.current.text).toContain('streak: 2 days');
    expect((await bob.run('leaderboard', { period: 'week' })).text).toMatch(
      /#1 Bob \(you\) · 39 points · 2 wins[^]*#2 Ann · 20 points/,
    );
  });

  test('moves no rating, and counts as no game in the stats', async () => {
    const { ann, store } = await scheduled();
    await play(ann, [1, 0, 1]);
    expect(await dump(store, 'puzzler:')).toEqual({});
    const { main } = await ann.run('stats');
    expect(main.picture!.alt).toMatch(/Played: 0 · Won: 0/);
    expect(main.picture!.alt).not.toMatch(/ccuracy|rating/);
  });

  test('keeps its solutions and its number until the close', async () => {
    const { ann, bob, chat, store, nextDay } = await scheduled();
    const number = await secretDeal(store);
    const { text, main } = await play(ann, [0, 0, 0]);
    expect(text).toContain('The solutions come when the day closes');
    expect((await ann.type('review')).text).not.toContain('→');
    expect((await ann.click('puzzle-solutions:general:1')).text).toContain('no longer have');
    expect(JSON.stringify(chat.room())).not.toMatch(new RegExp(`Solution|${number}`));
    await nextDay();
    await ann.click('attempt:general:2027-01-04', main);
    for (const puzzle of PUZZLES) {
      const { text } = await ann.press(puzzle === PUZZLES[0] ? 'Solution' : 'Next puzzle');
      expect(text).toContain(solvingLabels(puzzle).join(', '));
    }
    // The post's button outlasts the channel's own copy of the day.
    for (let days = 0; days < 3; days++) await nextDay();
    const [post] = await bob.messages();
    expect((await bob.press('Solution', post)).text).toContain('Puzzle 1 of 3');
  });

  test('can be finished after the close, for nothing', async () => {
    const { ann, nextDay } = await scheduled();
    await play(ann, [1]);
    await nextDay();
    await ann.press('Next puzzle');
    const { text } = await pressAll(ann, solvingLabels(PUZZLES[1]));
    expect(text).toContain('Solved on the first try!\nThis day has closed');
    expect((await ann.run('leaderboard', { period: 'all' })).text).toContain('10 points');
  });

  test('takes typed moves, a hint for a try, a skip, and a double tap on Next', async () => {
    const { ann } = await scheduled();
    await ann.run('daily');
    await ann.press(HINT);
    const { main } = await ann.run('move', { moves: solvingLabels(PUZZLES[0]).join(', ') });
    expect(main.text).toContain('for 6 points');
    expect((await ann.run('move', { moves: '7h 8s' })).text).toContain('That puzzle is over');
    await ann.press('Next puzzle', main);
    await pressAll(ann, ['More', 'Skip']);
    await ann.press('Next puzzle', main);
    expect((await ann.reread(main)).text).toContain('Puzzle 2 stays unsolved');
  });

  test('has no hint where the admin has turned hints off', async () => {
    const { ann } = await scheduled({ hints: 'off' });
    expect(labels((await ann.run('daily')).main)).not.toContain(HINT);
    await ann.type('hint');
    expect((await ann.run('daily')).text).toContain('try 1 of 3');
  });

  test('goes on after a puzzle that sends every card home', async () => {
    const { ann } = await scheduled({}, [LAST_CARD, ...PUZZLES.slice(1)]);
    await ann.run('daily');
    await pressAll(ann, [...solvingLabels(LAST_CARD), 'Next puzzle']);
    expect((await pressAll(ann, solvingLabels(PUZZLES[1]))).text).toContain('2 of 3 solved');
  });

  test("is not played by a tap on someone else's board", async () => {
    const { ann, bob } = await scheduled();
    const { main } = await ann.run('daily');
    expect((await bob.press(HINT, main)).text).toContain("isn't your board");
  });

  test('resumes a damaged game at the same puzzle and try', async () => {
    const { ann, store } = await scheduled();
    await play(ann, [1]);
    await pressAll(ann, ['Next puzzle', HINT]);
    await edit(store, refs.daily(), (record: any) => (record.games[0].game.history.dealt = '?'));
    expect((await ann.run('daily')).text).toContain('Puzzle 2 of 3 · try 2 of 3');
    expect((await pressAll(ann, solvingLabels(PUZZLES[1]))).text).toContain('for 6 points');
  });

  test('gives no second ranked attempt to someone who was forgotten', async () => {
    const { ann, store } = await scheduled();
    await play(ann, [0]);
    await ann.click('forget:Ann:yes', (await ann.run('forget')).main);
    expect(JSON.stringify(await dump(store))).not.toContain('Ann');
    expect((await play(ann, [1])).text).toMatch(/first try!\n.*isn't ranked/);
  });

  test('gives way to deals from the next day, and the streak carries over', async () => {
    const { ann, nextDay } = await scheduled();
    await play(ann, [1, 1, 1]);
    expect((await ann.type('admin daily deal')).text).toMatch(/Yukon rules[^]*from the next one/);
    await nextDay();
    expect((await ann.run('daily')).text).toContain('Daily deal · Tue 5 Jan');
    expect((await pressAll(ann, ['More', 'Daily Mon 4 Jan'])).text).toContain('3 of 3 solved');
    expect((await ann.run('stats')).main.picture!.alt).toContain('Current streak: 1');
  });

  test('is remembered while the admin is asked for the zone', () => {
    expect(unpackChange(packChange({ minute: 540, format: 'puzzles' }))?.format).toBe('puzzles');
  });

  test.each(LANGUAGES)('is posted and played in $name', async ({ tag, puzzles }) => {
    const { chat } = await setUp({ solver: setting(...PUZZLES) });
    const player = chat.join('Cat', { locale: tag, admin: true });
    const { text } = await player.run('admin daily', { time: '9', format: 'puzzles' });
    expect(text).toContain(puzzles.dailyHeading('2027-01-04'));
    await player.run('daily');
    expect((await pressAll(player, solvingLabels(PUZZLES[0], tag))).text).toContain(
      puzzles.earned(1, 10),
    );
  });
});

test("the next day's post names the puzzle that fewest solved", async () => {
  const { ann, bob, posts, nextDay } = await scheduled();
  await play(ann, [1, 2, 1]);
  await play(bob, [1, 0, 3]);
  await nextDay();
  expect((await posts()).at(-1)).toContain('Puzzle 2 was the hardest: 1 of 2 solved it.');
});

test('the stats of someone who has played only puzzles have no games in them', async () => {
  const { ann } = await scheduled();
  await play(ann, [1, 1, 1]);
  const { text } = await ann.run('stats');
  expect(text).toContain('Current streak: 1');
  expect(text).not.toContain('Played');
});
