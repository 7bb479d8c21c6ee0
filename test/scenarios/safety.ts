import { expect, test } from 'vitest';
import { StoreError } from '../../src/store/backend.ts';
import { openStore } from '../../src/store/open.ts';
import { dump } from '../support/bot.ts';
import { buttonOn } from '../support/player.ts';
import { interceptUpdates } from '../support/store-calls.ts';
import type { Stage } from './stage.ts';

export function safetyScenarios(stage: Stage): void {
  test('racing clicks play one move, and an outdated one plays none', async () => {
    const { ann } = await stage();
    const start = (await ann.run('new', { deal: '1' })).main;
    await Promise.all(['A♠ → 2♥', '5♣ → 6♥', '5♣ → 6♥'].map((label) => ann.press(label, start)));
    const raced = await ann.reread(start);
    expect(raced.text).toContain('· 1 move');
    await ann.press('Hint', raced);
    const { main } = await ann.press('2♣ → 3♦', start);
    expect(main.text).toContain('out of date');
    expect(main.picture!.alt).toBe(raced.picture!.alt);
  });

  test("someone else's click is offered the same deal, privately", async () => {
    const { ann, bob } = await stage();
    const board = (await ann.run('new', { deal: '1' })).main;
    expect(await bob.press('A♠ → 2♥', board)).toMatchObject({
      private: true,
      text: expect.stringContaining("Ann's game"),
    });
    expect((await bob.press('Play this deal')).main.text).toContain('Bob · Deal 1 · 0 moves');
    expect(await ann.reread(board)).toEqual(board);
  });

  test('bad input is refused privately, stays text, and changes nothing', async () => {
    const { ann, store } = await stage();
    const board = (await ann.run('new', { deal: '1' })).main;
    const before = await dump(store, 'player');
    const illegal = buttonOn(board, 'A♠ → 2♥').replace('AS', 'JD');
    for (const id of ['nonsense', 'casual:%:%', 'deal:0:yukon', 'set:deck:gold', illegal]) {
      expect((await ann.click(id, board)).private, id).toBe(true);
    }
    for (const deal of ['0', '-5', '1'.repeat(65)]) {
      expect(await ann.run('new', { deal })).toMatchObject({
        private: true,
        text: expect.stringContaining("isn't a deal number"),
      });
    }
    expect((await ann.run('move', { moves: '7h '.repeat(700) })).text).toContain(
      '2,000 characters at most',
    );
    for (const deal of ['<!channel> @everyone', '<b>[a](http://b)</b>', '||x|| <@1> _y_']) {
      expect((await ann.run('new', { deal })).text.replaceAll('\u200b', '')).toContain(`“${deal}”`);
    }
    expect(await dump(store, 'player')).toEqual(before);
    expect(await ann.reread(board)).toEqual(board);
  });

  test('a failing store gets an apology, and the same button works afterwards', async () => {
    const store = await openStore('sqlite://:memory:');
    let failing = false;
    interceptUpdates(store, (_, proceed) =>
      failing ? Promise.reject(new StoreError('The disk is full')) : proceed(),
    );
    const { ann } = await stage({ store, expectsProblems: true });
    const board = (await ann.run('new', { deal: '1' })).main;
    failing = true;
    expect(await ann.press('A♠ → 2♥')).toMatchObject({
      private: true,
      text: expect.stringContaining("can't reach my storage"),
    });
    failing = false;
    expect((await ann.press('A♠ → 2♥', board)).main.text).toContain('· 1 move');
  });
}
