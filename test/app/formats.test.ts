import { describe, expect, test } from 'vitest';
import { readControl } from '../../src/app/reading/controls.ts';
import { DAY } from '../../src/app/time.ts';
import { dump } from '../support/bot.ts';
import { fixture } from '../support/fixtures.ts';
import { setUp } from './setup.ts';

// Never regenerate a sample: it stands for what a release has stored and sent.
describe('what version 1 stored', () => {
  const sample = JSON.parse(fixture('records-v1.json'));

  async function restored() {
    const world = await setUp({ clock: { now: sample.now }, seed: 'later' });
    for (const [key, save] of Object.entries(sample.records)) {
      await world.store.update(key, () => ({ save, result: undefined }));
    }
    return world;
  }

  test('opens whole', async () => {
    const { ann, bob, chat } = await restored();
    await ann.run('help');
    expect((await ann.click(sample.redo)).text).toContain('Alaska deal 617 · 1 move');
    await ann.press('More');
    expect((await ann.press('Previous game')).main.text).toContain('Deal 1 · 1 move');
    expect((await ann.run('settings')).text).toContain('Deck: four-colour');
    expect((await ann.run('stats')).text).toMatch(/Played: 4 · Won: 3 .* Current streak: 2/);
    expect((await ann.run('leaderboard', { period: 'all' })).text).toContain(
      '#1 Ann (you) · 42 points · 2 wins',
    );
    expect((await ann.run('admin status')).text).toContain('09:00 Europe/Berlin');
    expect((await bob.run('board')).main.text).toContain('Bob made the last move');
    expect((await ann.click('credits:k3w8tq52ax:1')).text).toContain('Someone 1 move');
    expect((await bob.run('daily')).main.text).toContain('1 move · assisted');
    await bob.press('More');
    expect((await bob.press('Casual game')).main.text).toContain('Challenge: Ann won');
    expect((await chat.join('Cat').run('daily')).text).toContain("isn't ranked");
  });

  test('is all readable to the tick and the sweep, which keep it', async () => {
    const { chat, store, pass } = await restored();
    await pass(DAY);
    expect(JSON.stringify(chat.posts().at(-1))).toContain('Channel streak: 2 days');
    const kept = Object.keys(sample.records).filter((key) => !key.startsWith('visit'));
    expect(Object.keys(await dump(store))).toEqual(expect.arrayContaining(kept));
  });

  test.each(sample.buttons as string[])('has a button %s that is still understood', (id) => {
    expect(readControl(id)).toBeDefined();
  });
});
