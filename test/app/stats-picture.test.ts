import { expect, test } from 'vitest';
import { DAY } from '../../src/app/time.ts';
import { dealIn, winningLabels } from '../support/lines.ts';
import { setUp } from './setup.ts';

async function statsOf({ ann, chat }: any) {
  await ann.run('stats');
  return chat.room().at(-1).view;
}

test('the stats are said once: in the picture, or in text for a player who prefers that', async () => {
  const world = await setUp();
  const line = await winningLabels(dealIn((await world.ann.run('new')).text));
  await world.ann.run('move', { moves: line.join(', ') });

  const { lines, picture } = await statsOf(world);
  expect(lines).toEqual([[{ bold: 'Your Yukon stats' }]]);
  expect(picture.alt).toMatch(/Won: 1 [^]*Wins by difficulty: [^]*in one game/);
  expect(picture.alt).toBe(['Yukon stats', ...picture.text.flat()].join('\n'));

  await world.ann.set('Use text board');
  expect((await statsOf(world)).lines).toEqual([...lines, ...picture.text]);
});

test("the calendar starts in the week of the player's first daily", async () => {
  const world = await setUp();
  const calendar = async () => (await statsOf(world)).picture.drawing.card.calendar;
  await world.bob.run('daily');
  await world.pass(8 * DAY);
  expect(await calendar()).toEqual([]);

  await world.ann.run('daily');
  expect((await calendar()).length).toBeLessThanOrEqual(7);
  expect((await calendar()).at(-1).mark).toBe('playing');
});
