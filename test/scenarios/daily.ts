import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/app/time.ts';
import { partsOf } from '../../src/store/record-type.ts';
import { dump } from '../support/bot.ts';
import { pressAll, secretDeal, winningLabels } from '../support/lines.ts';
import { labels, moveLabels } from '../support/player.ts';
import { altIn, imageKind, type Stage } from './stage.ts';

export function dailyScenarios(stage: Stage): void {
  test('a daily is posted, played in private, ranked, shared, and recapped the next day', async () => {
    const { ann, bob, store, pass } = await stage();
    expect((await bob.run('admin daily', { time: '9am' })).text).toContain(
      'Only someone who manages',
    );
    const time = new Date().toISOString().slice(11, 16);
    expect((await ann.run('admin daily', { time, zone: 'utc' })).text).toContain(
      'The daily post is on',
    );
    const post = ann.current;
    expect([imageKind(post), post.private]).toEqual(['PNG', false]);

    const board = (await ann.press('Play', post)).main;
    expect([imageKind(board), board.private]).toEqual(['PNG', true]);
    const number = await secretDeal(store);
    const [first, ...rest] = await winningLabels(number);
    await ann.press(first);
    expect((await ann.press('Play', post)).main.text).toContain('· 1 move');
    const won = (await pressAll(ann, rest)).main;
    expect(won.text).toMatch(/1st of 1 so far.* points · streak: 1 day/);
    expect((await bob.messages()).filter((message) => !message.private)).toHaveLength(1);

    expect((await pass(MINUTE)).text).toContain(`#1 Ann · ${rest.length + 1} moves`);
    const shared = await bob.watch(() => ann.press('Share', won));
    expect(shared.text).toContain('Ann won the daily');
    expect(shared.text).toMatch(/[🟨🟩⭐]{10}🏆/u);
    expect(shared.text).not.toMatch(/[♣♦♥♠]/);
    expect((await ann.press('Replay', won)).text).toContain('waits until the day closes');
    expect((await ann.run('leaderboard')).text).toContain('#1 Ann (you)');
    expect((await ann.press('All time')).text).toContain('1 win');
    const posted = await bob.watch(() => ann.press('Post to channel'));
    expect([imageKind(posted.main), posted.private]).toEqual(['PNG', false]);
    const stats = await ann.run('stats');
    expect(altIn(stats)).toContain('Current streak: 1');
    expect(stats.messages.map(imageKind)).toContain('PNG');

    const next = (await pass(DAY)).main;
    expect(next.text).toContain('Yesterday: 1 played, 1 won: Ann');
    expect(next.text).not.toContain(number);
    const more = (await bob.press('More', next)).main;
    const solution = labels(more).find((label) => label.endsWith('Solution'))!;
    const solved = await bob.press(solution, more);
    expect([solved.messages.map(imageKind).includes('GIF'), solved.private]).toEqual([true, true]);
    expect((await bob.run('leaderboard', { period: 'yesterday' })).text).toContain('#1 Ann');
    expect(imageKind((await bob.watch(() => ann.press('Replay', won))).main)).toBe('GIF');
    expect((await pass(5 * MINUTE)).text).toContain('closed');
    expect((await ann.run('admin stop')).text).toContain('is off');
  });

  test('a daily needs no set-up, warns before a hint, and holds back part of its review', async () => {
    const { ann, bob, pass } = await stage();
    await ann.run('daily');
    const typed = await ann.run('move', { moves: moveLabels(ann.current)[0] });
    expect(typed).toMatchObject({ private: true, text: expect.stringContaining('· 1 move') });
    await ann.press('Undo');
    expect((await ann.press('Hint')).text).toContain('marks this attempt as assisted');
    expect((await ann.press('Back')).text).not.toContain('assisted');
    expect((await ann.followHint()).text).toContain('2 moves · assisted');
    const over = (await ann.giveUp()).main;
    expect((await ann.press('Review')).text).toContain('shows once the day closes');
    await pass(DAY);
    expect((await ann.press('Review', over)).text).toContain('could still be won');
    expect(await bob.messages()).toEqual([]);
  });

  test('an admin chooses the days, the difficulty, the rules and the hints', async () => {
    const { ann, bob } = await stage();
    const options = { days: 'weekdays', difficulty: 'easy', rules: 'russian' };
    const { text } = await ann.run('admin daily', {
      time: '9am no hints',
      zone: 'Boston',
      ...options,
    });
    expect(text).toContain('on weekdays at 09:00 America/New_York');
    expect(text).toMatch(/Russian · easy · par \d+ · no hints/);
    expect(labels((await bob.run('daily')).main)).not.toContain('Hint');
  });

  test('an admin removes a result and excludes a player, and undoes both', async () => {
    const { ann, bob, store } = await stage();
    await bob.run('daily');
    const [key] = Object.keys(await dump(store, 'daily:'));
    const player = `<@${partsOf(key).at(-1)}>`;
    for (const command of ['admin remove', 'admin exclude'] as const) {
      const done = await ann.run(command, { player });
      expect(done).toMatchObject({ private: true, text: expect.stringMatching(/^Bob.* is off/) });
      expect((await bob.run('leaderboard')).text).toContain('0 players');
      await ann.press('Undo', done.main);
      expect((await bob.run('leaderboard')).text).toContain('#1 Bob');
    }
  });

  test('/yukon forget asks first, then clears the standings', async () => {
    const { ann, bob } = await stage();
    await ann.run('daily');
    expect((await ann.run('forget')).private).toBe(true);
    expect((await bob.run('leaderboard')).text).toContain('#1 Ann');
    expect((await ann.press('Delete everything')).text).toContain('deleted');
    expect((await bob.run('leaderboard')).text).toContain('0 players');
  });
}
