import { expect, test } from 'vitest';
import { plain, setUpWeb } from './setup.ts';

/** Bob's table, with a page for him and one for Ann, who is an admin. */
async function twoPages() {
  const world = await setUpWeb();
  await world.bob.run('table');
  await world.ann.run('table');
  return { actor: await world.open(world.bob), watcher: await world.open(world.ann) };
}

test("another player's undo and restart are announced as what they are", async () => {
  const { actor, watcher } = await twoPages();
  const heard = () => `${watcher.state.spokenTurn} | ${plain(...watcher.state.status)}`;
  await actor.move();
  await actor.move();
  await actor.press('Undo');
  await expect.poll(heard).toBe('Someone took back a move. | Someone took back a move.');
  await actor.press('Yes, restart', await actor.press('Restart'));
  await expect.poll(heard).toBe('Someone restarted the table. | Someone restarted the table.');
});

test('an admin who is refused Restart is told to use the chat', async () => {
  const { actor, watcher } = await twoPages();
  await actor.move();
  await expect.poll(() => watcher.state.seen).toEqual(actor.state.seen);
  expect(JSON.stringify(await watcher.press('Restart'))).toContain('do it in the chat');
});
