import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/app/time.ts';
import { labels } from '../support/player.ts';
import type { Stage } from './stage.ts';

export function homeScenarios(stage: Stage): void {
  test("a share goes under the day's post, and in the channel once that day has closed", async () => {
    const { ann, bob, pass, adapter } = await stage({
      clock: { now: new Date().setUTCHours(34, 0, 0, 0) },
    });
    const { main: post } = await bob.watch(() => ann.run('admin daily', { time: '10:00' }));
    await ann.press('Play', post);
    const { main: board } = await ann.giveUp();
    await pass(MINUTE);
    const { main: shared } = await bob.watch(() => ann.press('Share', board));
    expect(shared).toMatchObject({ private: false, text: expect.stringContaining('Ann got') });
    const hasThreads = adapter.postInThread !== undefined;
    expect([shared.thread, labels(shared)]).toEqual(
      hasThreads ? [post.id, []] : [undefined, ['Play']],
    );
    const told = (await ann.messages()).filter(({ text }) => text.includes('in the thread'));
    expect(told.map((each) => each.private)).toEqual(hasThreads ? [true] : []);

    await pass(DAY);
    await pass(3 * MINUTE);
    const { main: late } = await bob.watch(() => ann.press('Share', board));
    expect([late.thread, labels(late)]).toEqual([undefined, ['Play']]);
  });

  test('an admin makes this the games channel, in the set-up or the settings', async () => {
    const { ann, bob } = await stage();
    await ann.run('admin settings');
    await ann.click('setup');
    await ann.press('Choose the games channel');
    expect((await ann.press('Yes, that one')).text).toMatch(/Games channel: [^]*time zone/);
    await ann.run('admin settings');
    expect((await ann.press('No games channel')).text).toContain('No games channel.');
    expect((await ann.press('Make this the games channel')).text).toContain('Games channel: ');
    expect((await bob.run('daily')).text).toContain('Daily deal');
  });
}
