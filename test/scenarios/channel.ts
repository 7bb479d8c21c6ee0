import { expect, test } from 'vitest';
import { dump } from '../support/bot.ts';
import { dealIn, winningLabels } from '../support/lines.ts';
import { moveLabels } from '../support/player.ts';
import { altIn, imageKind, type Stage } from './stage.ts';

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
    expect(altIn(await ann.run('stats'))).toContain('Played: 0');
  });

  test('a crowd that does not fit in the win is credited behind a button', async () => {
    const { ann, bob, store } = await stage();
    const table = (await ann.run('table', { difficulty: 'hard' })).main;
    const line = await winningLabels(dealIn(table.text));
    const board = (await ann.run('move', { moves: line.slice(0, -1).join(', ') })).main;
    // The stand-ins know only two people, so the crowd is written into the record.
    const key = Object.keys(await dump(store)).find((each) => each.startsWith('table:'))!;
    await store.update(key, (record: any) => ({
      save: { ...record, movers: record.movers.map((id: string, turn: number) => id + turn) },
      result: undefined,
    }));
    const win = (await bob.press(line.at(-1)!, board)).main;
    expect(win.text).toContain(`and ${line.length - 25} others`);
    expect(await ann.press('Who else played?', win)).toMatchObject({
      private: true,
      text: expect.stringMatching(/, Bob 1 move$/),
    });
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
