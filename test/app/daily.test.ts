import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/app/time.ts';
import { dump } from '../support/bot.ts';
import { pressAll, secretDeal, winningLabels } from '../support/lines.ts';
import { shown } from '../support/memory-chat.ts';
import { labels, moveLabels } from '../support/player.ts';
import { recordsIn, refs } from '../support/records.ts';
import { nearlyWin, setUpLeague } from './league-world.ts';
import { setUp } from './setup.ts';

async function setUpDaily() {
  const setup = await setUp();
  const line = async () => winningLabels(await secretDeal(setup.store));
  const win = async (player = setup.ann) => {
    await player.run('daily');
    return pressAll(player, await line());
  };
  const streaks = async () =>
    /Current streak: (\d+) · Longest streak: (\d+)/
      .exec((await setup.ann.run('stats')).text)!
      .slice(1)
      .map(Number);
  const nextDay = async () => {
    for (let quarter = 0; quarter < 4; quarter++) await setup.pass(6 * HOUR);
  };
  await setup.pass(0);
  return { ...setup, line, win, streaks, nextDay };
}

describe('standings', () => {
  test('rank by moves, then assisted wins, then cards home', async () => {
    const { chat, clock, line, ann } = await setUpDaily();
    const players = ['idle', 'partway', 'helped', 'peeked', 'slow', 'quick'].map((name) =>
      chat.join(name),
    );
    const [, partway, helped, peeked, slow, quick] = players;
    for (const player of players) await player.run('daily');
    const moves = await line();
    await pressAll(partway, moves.slice(0, -1));
    await partway.press('More');
    await partway.press('Restart');
    await helped.press('Hint');
    await helped.press('Show hint');
    await pressAll(helped, moves);
    await pressAll(peeked, [moves[0], 'Undo', ...moves]);
    await pressAll(quick, moves);
    clock.now += MINUTE;
    await pressAll(slow, moves);

    const { text } = await ann.run('leaderboard');
    expect([...text.matchAll(/#\d (\w+)/g)].map(([, name]) => name)).toEqual([
      'quick',
      'slow',
      'peeked',
      'helped',
      'partway',
      'idle',
    ]);
    expect(text).toMatch(/#1 quick .*\n#1 slow .*\n#3 peeked/);
    expect(text).toContain(`peeked · ${moves.length + 1} moves`);
    expect(text).toContain("You aren't on it yet");
  });

  test('hold 200 players who finish at once, in one edit of the post', async () => {
    const { chat, store, pass } = await setUpLeague();
    await pass(MINUTE);
    const players = Array.from({ length: 200 }, (_, index) => chat.join(`player${index}`));
    for (const [index, player] of players.entries()) {
      await player.send({ kind: 'text', text: 'daily' });
      await nearlyWin(store, refs.daily(`player${index}`).key);
      chat.room().splice(1);
    }
    const [post] = chat.posts();
    const { edits } = post;
    await Promise.all(
      players.map((player) => player.send({ kind: 'text', text: 'move ks empty' })),
    );
    await pass(MINUTE);
    expect(post.edits).toBe(edits + 1);
    expect(shown(post).text).toContain('200 in so far');
    for (const player of players)
      expect((await player.run('leaderboard')).text).toMatch(/\(you\) · \d+ moves/);
  });

  test("show the top ten and the asker's place among 5,000", async () => {
    const { store, win, ann } = await setUpLeague('');
    await win('Ann');
    const record = (await dump(store))[refs.daily().key];
    const save = {
      ...record,
      games: [],
      results: [{ ...record.results[0], moves: 1, par: 50 }],
    };
    for (let rival = 1; rival < 5000; rival++) {
      await store.update(refs.daily(rival).key, () => ({ save, result: undefined }));
    }
    // As after an upgrade, the standings are counted from the players' own records.
    await recordsIn(store).remove(refs.standings());
    for (const period of ['today', 'week', 'all']) {
      const lines = (await ann.run('leaderboard', { period })).text.split('\n');
      expect(lines.filter((line) => line.startsWith('#'))).toHaveLength(11);
      expect(lines[0]).toContain('5,000 players');
      expect(lines[12]).toContain('#5000 Ann (you)');
    }
  });

  test('keep a game finished after the close, but do not rank it', async () => {
    const { ann, line, nextDay, streaks } = await setUpDaily();
    await ann.run('daily');
    const moves = await line();
    await nextDay();
    const { text } = await pressAll(ann, moves);
    expect(text).toContain('You won');
    expect(text).toContain("isn't ranked");
    expect((await ann.run('leaderboard', { period: 'all' })).text).toContain(
      'Ann (you) · 2 points · 1 day played',
    );
    expect((await ann.run('stats')).text).toContain('Played: 1 · Won: 1');
    expect(await streaks()).toEqual([0, 0]);
  });

  test('start afresh on Monday', async () => {
    const { ann, win, nextDay } = await setUpDaily();
    await win();
    for (let day = 0; day < 6; day++) await nextDay();
    await win();
    expect((await ann.run('leaderboard', { period: 'week' })).text).toContain('2 wins');
    await nextDay();
    expect((await ann.run('leaderboard', { period: 'week' })).text).toContain('0 players');
    expect((await ann.run('leaderboard', { period: 'all' })).text).toContain('2 wins');
  });

  test('allow no way back from giving up while the day is open', async () => {
    const { ann, nextDay } = await setUpDaily();
    await ann.run('daily');
    const over = (await ann.giveUp()).main;
    const review = over.buttons.find(({ label }) => label === 'Review')!.id;
    for (const verb of ['restart', 'rewind!']) {
      expect((await ann.click(review.replace('review', verb), over)).text).toContain(
        'attempt is over',
      );
    }
    await nextDay();
    await ann.run('daily');
    await ann.press('More');
    await ann.press('Daily Mon 4 Jan');
    await ann.press('Review');
    expect(moveLabels((await ann.press('Play on from here')).main)).not.toEqual([]);
  });
});

describe('streaks', () => {
  test.each(['lost', 'abandoned', 'skipped'])('end on a day that was %s', async (how) => {
    const { ann, win, nextDay, streaks } = await setUpDaily();
    await win();
    await nextDay();
    await win();
    await nextDay();
    if (how !== 'skipped') await ann.run('daily');
    expect(await streaks()).toEqual([2, 2]);
    if (how === 'lost') {
      await ann.giveUp();
      expect(await streaks()).toEqual([0, 2]);
    }
    await nextDay();
    expect(await streaks()).toEqual([0, 2]);
    await win();
    expect(await streaks()).toEqual([1, 2]);
  });

  test('survive days on which the bot never ran, even before its first tick', async () => {
    const { win, clock, streaks } = await setUpDaily();
    await win();
    clock.now += 3 * DAY;
    expect(await streaks()).toEqual([1, 1]);
    expect((await win()).text).toContain('streak: 2 days');
  });

  test('survive a daily post being set up in a zone where it is already tomorrow', async () => {
    const { ann, win, nextDay, pass, streaks } = await setUpDaily();
    await win();
    await nextDay();
    await pass(7 * HOUR);
    await pass(6 * HOUR);
    await ann.run('admin daily', { time: '9am', zone: 'Sydney' });
    expect(await streaks()).toEqual([1, 1]);
    expect((await win()).text).toContain('streak: 2 days');
  });

  test('belong to one channel, as does the deal', async () => {
    const { chat, win, store } = await setUpDaily();
    await win();
    const elsewhere = chat.join('Ann', { channel: 'random' });
    await elsewhere.run('daily');
    expect((await elsewhere.run('stats')).text).toMatch(/Played: 2 · Won: 1 .* Current streak: 0/);
    expect(await secretDeal(store, 'random')).not.toBe(await secretDeal(store, 'general'));
  });

  test('are drawn on a calendar that starts on a Monday', async () => {
    const { ann, bob, chat, win, nextDay } = await setUpDaily();
    await win();
    for (const player of [bob, ann, undefined, ann]) {
      await nextDay();
      await player?.run('daily');
    }
    await ann.run('stats');
    const { drawing } = chat.room().at(-1)!.view.picture!;
    const calendar = drawing.kind === 'stats' ? drawing.card.calendar : [];
    expect(calendar[0].date).toBe('2027-01-04');
    expect(calendar.slice(-5).map(({ mark }) => mark)).toEqual([
      'won',
      'skipped',
      'lost',
      'skipped',
      'playing',
    ]);
  });
});

test('a casual game and a daily leave each other alone, channel by channel', async () => {
  const { ann, chat } = await setUpDaily();
  const casual = (await ann.run('new', { deal: '1' })).main;
  await ann.run('daily');
  expect(await ann.run('move', { moves: moveLabels(ann.current)[0] })).toMatchObject({
    private: true,
    text: expect.stringContaining('Daily'),
  });
  expect((await chat.join('Ann', { channel: 'random' }).run('board')).text).toContain(
    'Deal 1 · 0 moves',
  );
  expect((await ann.run('board')).main).toMatchObject({
    private: true,
    text: expect.stringContaining('1 move'),
  });
  await ann.press('More');
  await ann.press('Casual game');
  expect((await ann.run('board')).main).toMatchObject({ private: false, text: casual.text });
});

test("a daily's button cannot put its board on a public message", async () => {
  const { ann } = await setUpDaily();
  const casual = (await ann.run('new', { deal: '1' })).main;
  await ann.run('daily');
  expect((await ann.click(ann.current.buttons[0].id, casual)).private).toBe(true);
  expect(labels(await ann.reread(casual))).toEqual(labels(casual));
});
