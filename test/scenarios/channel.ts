import { expect, test } from 'vitest';
import { dealIn, winningLabels } from '../support/lines.ts';
import { moveLabels } from '../support/player.ts';
import { imageKind, type Stage } from './stage.ts';

export function channelScenarios(stage: Stage): void {
  test('a shared table is won together, and credits each player', async () => {
    const { ann, bob } = await stage();
    let table = (await ann.run('table', { difficulty: 'easy' })).main;
    const [first, ...rest] = await winningLabels(dealIn(table.text));
    table = (await bob.press(first, table)).main;
    expect(table.text).toContain('Bob made the last move');
    expect(await ann.press('Undo', table)).toMatchObject({
      private: true,
      text: expect.stringContaining("wasn't yours"),
    });
    expect((await bob.press('End', table)).text).toContain('starter or a moderator');
    await bob.press('Undo', table);
    table = (await bob.press('Redo')).main;
    for (const label of rest) table = (await ann.press(label, table)).main;
    expect(table.text).toContain('You won together');
    expect(table.text).toContain(`Ann ${rest.length} moves, Bob 1 move`);
    expect(imageKind((await bob.press('Replay', table)).main)).toBe('GIF');
    expect((await ann.run('stats')).text).toContain('Played: 0');
  });

  test('when two click a table at once, one moves and the other is told', async () => {
    const { ann, bob } = await stage();
    const table = (await ann.run('table')).main;
    const [move] = moveLabels(table);
    await Promise.all([ann.press(move, table), bob.press(move, table)]);
    expect((await ann.reread(table)).text).toContain('· 1 move');
    const notes = [...(await ann.messages()), ...(await bob.messages())].filter(
      (message) => message.private,
    );
    expect(notes.map(({ text }) => text)).toEqual([expect.stringContaining('just before you')]);
  });
}
