import { expect, test } from 'vitest';
import { HOUR } from '../../src/app/time.ts';
import { labels, moveLabels } from '../support/player.ts';
import { countCalls } from '../support/store-calls.ts';
import type { Stage } from './stage.ts';

export function costScenarios(stage: Stage): void {
  test.each(['new', 'daily', 'table'] as const)(
    'in /yukon %s, a click calls the store twice at most, and a typed move three times',
    async (command) => {
      const noon = new Date().setUTCHours(12);
      const { ann, store, clock } = await stage({ clock: { now: noon } });
      await ann.run(command);
      const cost = countCalls(store);
      const [move] = moveLabels(ann.current);
      for (const label of [move, 'Undo', 'Hint', ...(command === 'daily' ? ['Show hint'] : [])])
        expect(await cost(() => ann.press(label)), label).toBeLessThanOrEqual(2);
      clock.now += HOUR;
      expect(await cost(() => ann.run('move', { moves: move }))).toBeLessThanOrEqual(3);
      expect(ann.current.text).toContain(command === 'daily' ? '2 moves' : '1 move');
    },
  );

  test('a review that has to move its board out of sight costs no more, and leaves one board', async () => {
    const { ann, bob, store } = await stage();
    await ann.run('new', { deal: '617' });
    await ann.press(moveLabels(ann.current)[0]);
    const shown = (await ann.giveUp()).main;
    await ann.set('Make boards private');
    const cost = countCalls(store);
    expect(await cost(() => ann.press('Review', shown))).toBe(2);
    expect(ann.current.private).toBe(true);
    expect((await bob.reread(shown)).buttons).toEqual([]);
    // Only where the board has gone to a DM.
    if (ann.current.text.includes('press that button again')) await ann.press('Review');
    expect(labels(ann.current)).toContain('Back');

    const { id } = ann.current;
    for (const label of ['Back', 'Play on'])
      expect(await cost(() => ann.press(label)), label).toBeLessThanOrEqual(2);
    const live = (await ann.messages()).filter((message) => labels(message).includes('Undo'));
    expect(live.map((message) => message.id)).toEqual([id]);
  });
}
