import { expect, test } from 'vitest';
import { HOUR } from '../../src/app/time.ts';
import { dump } from '../support/bot.ts';
import { labels } from '../support/player.ts';
import { imageKind, type Stage } from './stage.ts';

const LESSON = ['J♥ → Q♠', '10♠ → J♥', 'Q♦ → K♠', 'K♥ → empty', '9♠ → home'];

export function arrivingScenarios(stage: Stage): void {
  test('the hello leads to a game, and leads only an admin through the set-up', async () => {
    const { ann, bob, app, store } = await stage();
    // The ids are the stand-in's own, so they are read off a record that is then dropped.
    await ann.run('remind');
    const [key] = Object.keys(await dump(store, 'reminder:'));
    const [, platform, space, channel] = key.split(':').map(decodeURIComponent);
    await ann.press('Stop reminders');

    const { main: hello } = await bob.watch(() => app.greet({ platform, space, channel }));
    expect([hello.private, labels(hello)]).toEqual([
      false,
      ['Play', 'How to play', 'Try a puzzle', 'Set up the daily'],
    ]);
    expect(await bob.press('Set up the daily', hello)).toMatchObject({
      private: true,
      text: expect.stringContaining('someone who manages the channel'),
    });
    expect((await bob.press('Play', hello)).main.text).toContain('winnable');

    expect((await ann.press('Set up the daily', hello)).private).toBe(true);
    for (const label of ['Tokyo', 'Back', 'Berlin', '9am']) await ann.press(label);
    expect((await ann.press('Every day')).text).toContain('Europe/Berlin');
    expect(Object.values(await dump(store, 'channel:'))).toMatchObject([
      { schedule: { zone: 'Europe/Berlin', minute: 540 } },
    ]);
    expect(await bob.reread(hello)).toEqual(hello);

    const post = (await bob.messages()).findLast((each) => labels(each).includes('Leaderboard'))!;
    const more = (await bob.press('More', post)).main;
    expect((await bob.press('How to play', more)).text).toContain('Step 1 of 5');
    expect((await bob.press('Remind me', more)).text).toContain('Reminders are on');
  });

  test('the lesson is private, has pictures, explains a wrong tap and stores nothing', async () => {
    const { bob, store } = await stage();
    const { main } = await bob.run('learn');
    expect([main.private, imageKind(main)]).toEqual([true, 'PNG']);
    expect((await bob.press('J♥ → Q♥')).text).toMatch(/Step 1 of 5.*Try J♥ → Q♠/s);
    for (const move of LESSON) expect((await bob.press(move)).private).toBe(true);
    expect(bob.current.text).toContain('You won!');
    expect(imageKind(bob.current)).toBe('PNG');
    expect(await dump(store, 'player:')).toEqual({});
  });

  test('a reminder reaches only the player who has not played, and stops from itself', async () => {
    const { ann, bob, pass, clock, store } = await stage({
      clock: { now: new Date().setUTCHours(34, 0, 0, 0) },
    });
    for (const player of [ann, bob]) expect((await player.run('remind')).private).toBe(true);
    await ann.run('daily');
    expect((await pass(5 * HOUR)).messages).toEqual([]);
    const seen = await ann.messages();
    const { main: reminder } = await pass(HOUR);
    expect(new Date(clock.now).getUTCHours()).toBe(16);
    expect(reminder.text).toContain('is waiting for you');
    expect(await ann.messages()).toEqual(seen);

    const [play] = reminder.buttons;
    if (play.label === 'Play') expect((await bob.press('Play')).text).toContain('Daily deal');
    else expect(play.id).toMatch(/^https:\/\/discord.com\/channels\/\d+\/\d+$/);
    expect((await bob.press('Stop reminders', reminder)).text).toContain('are off');
    expect(Object.keys(await dump(store, 'reminder:'))).toHaveLength(1);
  });

  test('an admin makes boards private by default, and a player may choose otherwise', async () => {
    const { ann, bob } = await stage();
    await ann.run('admin settings');
    expect((await ann.press('Make private the default')).text).toContain('private by default');
    expect((await bob.run('new', { deal: '617' })).main.private).toBe(true);
    await bob.set('Make boards public');
    expect((await bob.run('board')).main.private).toBe(false);
  });
}
