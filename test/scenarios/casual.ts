import { expect, test } from 'vitest';
import { HOUR } from '../../src/app/time.ts';
import { trap } from '../support/fixtures.ts';
import { dealIn, pressAll, winningLabels } from '../support/lines.ts';
import { labels, moveLabels } from '../support/player.ts';
import { imageKind, type Stage } from './stage.ts';

export function casualScenarios(stage: Stage): void {
  test('a winnable deal is clicked to the win in one message, then challenged and replayed', async () => {
    const { ann, bob } = await stage();
    const start = (await ann.run('new', { difficulty: 'easy' })).main;
    expect(start).toMatchObject({
      private: false,
      text: expect.stringContaining('winnable, easy'),
    });
    expect(imageKind(start)).toBe('PNG');
    expect(labels(start).slice(-4)).toEqual(['Undo', 'Redo', 'Hint', 'More']);

    const line = await winningLabels(dealIn(start.text));
    const won = (await pressAll(ann, line)).main;
    expect(won.text).toMatch(new RegExp(`You won in ${line.length} moves \\(par \\d+\\)`));
    expect(won.picture!.bytes).not.toEqual(start.picture!.bytes);
    expect((await bob.messages()).map(({ id }) => id)).toEqual([start.id]);

    const replay = (await ann.press('Replay', won)).main;
    expect([imageKind(replay), replay.private]).toEqual(['GIF', false]);
    const invitation = (await ann.press('Challenge', won)).main;
    expect((await bob.press('Take the challenge', invitation)).main.picture!.alt).toBe(
      start.picture!.alt,
    );
    expect((await bob.giveUp()).text).toContain(
      `Ann won in ${line.length} moves. They keep the lead.`,
    );
  });

  test('undo, redo and restart retrace the game', async () => {
    const { ann } = await stage();
    const start = (await ann.run('new', { deal: '1' })).main;
    expect(moveLabels(start)).toEqual(['A♠ → 2♥', 'A♣ → 2♥', '5♣ → 6♥', '2♣ → 3♦']);
    const moved = (await ann.press('A♠ → 2♥')).main;
    expect(moved.text).toContain('turned J♦');
    expect((await ann.press('Undo')).main.picture).toEqual(start.picture);
    expect((await ann.press('Redo')).main.picture).toEqual(moved.picture);
    await ann.press('More');
    expect((await ann.press('Restart')).main.picture).toEqual(start.picture);
  });

  test('a typed move updates a recent board, and otherwise a new one replaces the old', async () => {
    const { ann, pass } = await stage();
    const first = (await ann.run('new', { deal: '1' })).main;
    expect((await ann.run('move', { moves: 'A♠→2♥' })).messages).toMatchObject([
      { id: first.id, text: expect.stringContaining('1 move') },
    ]);
    await pass(HOUR);
    const second = (await ann.run('move', { moves: '10c jd' })).main;
    expect(second.text).toContain('2 moves');
    const third = (await ann.run('board')).main;
    expect((await ann.messages()).map(({ id }) => id)).toEqual([third.id]);
    expect(third.picture).toEqual(second.picture);
    expect(await ann.run('move', { moves: '3d 6h' })).toMatchObject({
      private: true,
      text: expect.stringContaining('one rank higher and of the other colour'),
    });
  });

  test('a new deal leaves a way back', async () => {
    const { ann } = await stage();
    await ann.run('new', { deal: '1' });
    const moved = (await ann.press('A♠ → 2♥')).main;
    await ann.run('new', { deal: '9'.repeat(64) });
    expect((await ann.press('Previous game')).main.picture).toEqual(moved.picture);
  });

  test('new deals leave no stub behind, and the earlier games stay in reach', async () => {
    const { ann, bob } = await stage();
    for (const deal of ['1', '2', '3']) await ann.run('new', { deal });
    expect(await bob.messages()).toMatchObject([{ text: expect.stringContaining('Deal 3') }]);
    await ann.run('games');
    await ann.press('Deal 1');
    expect(await bob.messages()).toMatchObject([{ text: expect.stringContaining('Deal 1') }]);
  });

  test.each(['daily', 'casual'])(
    'a typed move leaves a private %s game one board',
    async (kind) => {
      const { ann } = await stage();
      if (kind === 'casual') await ann.set('Make boards private');
      await ann.run(kind === 'casual' ? 'new' : 'daily');
      for (let turn = 0; turn < 2; turn++) {
        // Slack can delete an ephemeral message only once it has been clicked.
        await ann.press('More');
        const [move] = moveLabels((await ann.press('Back')).main);
        const { main } = await ann.run('move', { moves: move });
        const boards = (await ann.messages()).filter((each) => labels(each).includes('Undo'));
        expect(boards.map(({ id }) => id)).toEqual([main.id]);
      }
    },
  );

  test('dead ends are named, with ways out', async () => {
    const { ann } = await stage();
    expect((await ann.run('new', { deal: '6955' })).text).toContain('No moves left');
    await ann.run('new', { deal: '1841' });
    const { main } = await ann.run('move', { moves: trap('1841').line.join(' ') });
    expect(main.text).toContain('go round in circles');
    expect(labels(main)).toEqual(expect.arrayContaining(['Undo', 'Restart', 'New deal', 'Review']));
    expect((await ann.press('New deal')).main.text).toContain('winnable');
  });

  test('settings give a four-colour deck, a private board and a text board', async () => {
    const { ann, bob } = await stage();
    const classic = (await ann.run('new', { deal: '1' })).main;
    await ann.set('Use four-colour deck');
    expect((await ann.run('board')).main.picture!.bytes).not.toEqual(classic.picture!.bytes);

    await ann.set('Make boards private');
    expect((await ann.run('board')).main.private).toBe(true);
    expect((await ann.press('A♠ → 2♥')).main).toMatchObject({
      private: true,
      text: expect.stringContaining('1 move'),
    });
    expect((await bob.messages()).flatMap(labels)).toEqual([]);

    await ann.set('Use text board');
    const { main } = await ann.run('board');
    expect(main.picture).toBeUndefined();
    expect(main.text).toContain('3: (2 hidden) A♥ 4♥ 4♠ 6♦ 10♣');
    expect((await ann.press('10♣ → J♦')).main.text).toContain('2: J♦ 10♣');
  });

  test('help teaches the game privately', async () => {
    const { ann } = await stage();
    expect(await ann.run('help')).toMatchObject({
      private: true,
      text: expect.stringContaining('any face-up card can move'),
    });
    expect((await ann.press('Rules')).text).toContain('Turn hidden cards first');
    await ann.press('Back');
    expect((await ann.press('New game')).main).toMatchObject({
      private: false,
      text: expect.stringContaining('winnable'),
    });
  });
}
