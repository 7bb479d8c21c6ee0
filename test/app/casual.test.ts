import { describe, expect, test } from 'vitest';
import { DECK } from '../../src/engine/cards.ts';
import { MAX_TURNS } from '../../src/engine/history.ts';
import { formatCard } from '../../src/engine/notation.ts';
import { dump } from '../support/bot.ts';
import { pressAll, winningLabels } from '../support/lines.ts';
import { labels } from '../support/player.ts';
import { damage, refs } from '../support/records.ts';
import { undecided } from '../support/solvers.ts';
import { setUp } from './setup.ts';
import fc from 'fast-check';

const NEARLY_WON = 'qs KS / - / - / - / - / - / -';

describe('a casual game', () => {
  test('with automatic moves off offers Finish, and counts as won even if left', async () => {
    const { ann, startFrom } = await setUp();
    await ann.set('Turn automatic moves off');
    await startFrom(NEARLY_WON);
    expect(labels((await ann.press('K♠ → empty')).main)).toEqual(
      expect.arrayContaining(['Q♠ → home', 'Finish']),
    );
    const board = ann.current;
    expect((await ann.run('stats')).text).toContain('Played: 1 · Won: 1');
    expect((await ann.press('Finish', board)).text).toContain('You won in 1 move');
    expect((await ann.run('stats')).text).toContain('Played: 1 · Won: 1');
  });

  test('is counted once, whatever is undone, restarted or clicked twice', async () => {
    const steps = fc.array(fc.tuple(fc.nat(20), fc.boolean()), { minLength: 10, maxLength: 40 });
    await fc.assert(
      fc.asyncProperty(steps, fc.boolean(), async (clicks, automatic) => {
        const { ann, startFrom, store } = await setUp({ solver: undecided });
        if (!automatic) await ann.set('Turn automatic moves off');
        let board = (await startFrom(NEARLY_WON)).main;
        await ann.giveUp();
        for (const [pick, twice] of clicks) {
          board = await ann.reread(board);
          const own = board.buttons.filter(({ id }) => id.startsWith('casual'));
          if (own.length === 0) break;
          const { id } = own[pick % own.length];
          await Promise.all(Array.from({ length: twice ? 2 : 1 }, () => ann.click(id, board)));
        }
        const { tallies, casual } = (await dump(store))[refs.player().key];
        expect(tallies.yukon).toMatchObject({ played: 1, won: casual.game.win ? 1 : 0 });
      }),
      { numRuns: 30 },
    );
  });

  test('is not pushed out of the way back by deals that were never touched', async () => {
    const { ann } = await setUp();
    await ann.run('new', { deal: '1' });
    await ann.press('A♠ → 2♥');
    await ann.run('new', { deal: '2' });
    await ann.run('new', { deal: '3' });
    expect((await ann.press('Previous game')).main.text).toContain('Deal 1 · 1 move');
  });

  test('is led back to by a button on its board, also after the next deal', async () => {
    const { ann } = await setUp();
    await ann.run('new', { deal: '1' });
    const over = (await ann.giveUp()).main;
    await ann.run('new', { deal: '2' });
    const { main } = await ann.press('Review', over);
    expect(main).toMatchObject({ id: over.id, text: expect.stringContaining('Deal 1') });
    expect(labels(main)).toContain('Play on from here');
    await ann.press('Back');
    expect((await ann.press('Previous game')).main.text).toContain('Deal 2');
  });

  test('deals once when New deal is clicked twice', async () => {
    const { ann } = await setUp();
    await ann.run('new', { deal: '6955' });
    const board = ann.current;
    await Promise.all([ann.press('New deal', board), ann.press('New deal', board)]);
    const live = (await ann.messages()).filter((message) => message.buttons.length > 0);
    expect(live).toHaveLength(1);
    expect(live[0].text).toContain('winnable');
  });

  test('stops at the longest line, and goes on after an undo', async () => {
    const { ann, startFrom } = await setUp();
    await startFrom(
      '9c 9d 9h 9s tc td th ts jc jd js qd qh kc kd kh QC JH / ks QS / - / - / - / - / -',
    );
    for (let made = 0; made < MAX_TURNS; made += 200)
      await ann.run('move', { moves: 'jh2 jh1 '.repeat(100) });
    const board = ann.current;
    expect(board.text).toContain('1,000 moves');
    expect((await ann.press('J♥ → Q♠')).text).toContain('1,000 moves long at most');
    expect((await ann.run('move', { moves: 'jh' })).text).toContain('1,000 moves long at most');
    await ann.press('Undo', board);
    expect((await ann.press('J♥ → Q♣')).text).toContain('1,000 moves');
  });

  test('has alt text within the limit with all 52 cards face up', async () => {
    const { startFrom } = await setUp();
    const cards = DECK.map(formatCard);
    const { main } = await startFrom(`${cards.join(' ')} / - / - / - / - / - / -`);
    expect(main.picture!.alt.match(/ of /g)).toHaveLength(52);
  });

  test('in one space is out of reach from another', async () => {
    const { ann, chat } = await setUp();
    await ann.run('new', { deal: '1' });
    const abroad = chat.join('Ann', { space: 'other' });
    await abroad.run('help');
    expect((await abroad.click(ann.current.buttons[0].id)).text).toContain('no game here');
    expect((await ann.run('board')).main.text).toContain('0 moves');
  });

  test('that cannot be read is reported and left untouched, yet can be forgotten', async () => {
    const { ann, store, problems } = await setUp({ expectsProblems: true });
    await damage(store, refs.player(), { v: 2 });
    expect((await ann.run('new')).text).toContain('left it untouched');
    expect(await dump(store)).toEqual({ [refs.player().key]: { v: 2 } });
    expect(problems[0]).toContain(refs.player().key);
    await ann.run('forget');
    await ann.press('Delete everything');
    expect(await dump(store)).toEqual({});
  });

  test('of Russian is told that its moves lead nowhere', async () => {
    const { startFrom } = await setUp();
    const { text } = await startFrom(
      'th kh jd kd QD JH / jc kc QC QH / - / - / - / - / -',
      'russian',
    );
    expect(text).toContain('No move left can turn a card or send one home.');
  });

  test('keeps stats apart for each set of rules', async () => {
    const { ann } = await setUp();
    await ann.run('new', { rules: 'alaska' });
    await ann.giveUp();
    expect((await ann.run('stats', { rules: 'alaska' })).text).toContain('Played: 1');
    expect((await ann.run('stats')).text).toContain('Played: 0');
  });

  test('can still be challenged and replayed after its owner has moved on', async () => {
    const { ann, bob } = await setUp();
    await ann.run('new', { deal: '21' });
    const won = (await pressAll(ann, await winningLabels('21'))).main;
    await ann.run('new');
    expect((await bob.press('Challenge', won)).main.text).toContain('Challenge: Ann won');
    expect((await pressAll(bob, await winningLabels('21'))).text).toContain("It's a tie.");
    expect(await bob.press('Replay', won)).toMatchObject({
      private: true,
      text: expect.stringContaining('Replay of Deal 21: Ann'),
    });
  });
});
