import { expect, test } from 'vitest';
import { trap } from '../support/fixtures.ts';
import { coachLabels, dealIn, pressAll, winningLabels } from '../support/lines.ts';
import { labels, moveLabels, plainLabel, type Player } from '../support/player.ts';
import { altIn, imageKind, type Stage } from './stage.ts';

/** Plays deal 21 into its trap, and returns the board from just before the losing move. */
async function loseDeal21(player: Player) {
  await player.run('new', { deal: '21' });
  const { main } = await player.run('move', { moves: trap('21').line.join(' ') });
  await player.press('2♠ → home');
  return main;
}

export function assistanceScenarios(stage: Stage): void {
  test('a hint marks one move, on the picture and as the green button', async () => {
    const { ann } = await stage();
    const plain = (await ann.run('new', { deal: '21' })).main;
    const { main } = await ann.press('Hint');
    const green = main.buttons.filter((button) => button.green);
    expect(green).toHaveLength(1);
    expect(main.text).toContain(`Hint: ${plainLabel(green[0].label)} `);
    expect(main.text).toContain('assisted');
    expect(main.picture!.bytes).not.toEqual(plain.picture!.bytes);
    expect((await ann.click(green[0].id)).main.buttons.filter((button) => button.green)).toEqual(
      [],
    );
  });

  test('a hint in a lost game says so, and Rewind finds the way back', async () => {
    const { ann } = await stage();
    const alive = await loseDeal21(ann);
    expect((await ann.press('Hint')).text).toContain("can't be won from here");
    expect((await ann.press('Rewind')).main.picture!.alt).toBe(alive.picture!.alt);
    expect((await ann.followHint()).text).toContain('14 moves');
  });

  test('a review shows the move that lost the game, and plays on from there', async () => {
    const { ann } = await stage();
    const alive = await loseDeal21(ann);
    await ann.giveUp();
    const { main } = await ann.press('Review');
    expect(main.text).toContain('It could be won until move 14.');
    expect(main.text).toMatch(/[Mm]ove 14, 2♠ → home, /);
    expect(main.picture!.alt).toContain(alive.picture!.alt);
    expect(main.picture!.alt).toContain('Chance of winning');
    expect(imageKind(main)).toBe('PNG');
    const back = (await ann.press('Play on from here')).main;
    expect(back.picture!.alt).toBe(alive.picture!.alt);
    expect(back.text).toContain('13 moves · assisted');
    expect((await ann.press('Hint')).text).toContain('Hint: ');
  });

  test('Show me plays the better line as an animation, and leads back to the review', async () => {
    const { ann } = await stage();
    await loseDeal21(ann);
    await ann.giveUp();
    const reviewed = (await ann.press('Review')).main;
    const { main } = await ann.press('Show me');
    expect(main.text).toMatch(/This would have won: A♦ → 2♠, then [^]*That turns up 5♥\./);
    expect(imageKind(main)).toBe('GIF');
    expect((await ann.press('Move 14: bad luck')).main.text).toBe(reviewed.text);
  });

  test('the coach plays out a win, which can then be practised and still stands', async () => {
    const { ann } = await stage();
    const line = await coachLabels('617');
    await ann.run('new', { deal: '617' });
    await ann.run('move', { moves: line.slice(0, -8).join(', ') });
    const result = `in ${line.length} moves (par ${line.length})`;
    expect((await ann.press('Play it out')).text).toContain(result);
    await ann.press('Review');
    expect((await ann.press('Play on from here')).text).toContain('practice');
    await ann.followHint();
    expect((await ann.press('End practice')).text).toContain(result);
    expect(altIn(await ann.run('stats'))).toContain('Played: 1 · Won: 1 · Unassisted wins: 1');
  });

  test('a win is reviewed, stays unassisted, and adds to the stats', async () => {
    const { ann } = await stage();
    const start = (await ann.run('new', { difficulty: 'easy' })).main;
    const line = await winningLabels(dealIn(start.text));
    await ann.run('move', { moves: line.slice(0, -1).join(', ') });
    const won = (await ann.press(line.at(-1)!)).main;
    const { main } = await ann.press('Review');
    expect(main.text).toMatch(/Accuracy: \d+%/);
    expect(main.picture!.bytes).not.toEqual(won.picture!.bytes);
    expect((await ann.press('Back')).main.text).toBe(won.text);
    const text = altIn(await ann.run('stats'));
    expect(text).toContain('Easy 1 · Medium 0');
    expect(text).toMatch(/Accuracy: \d+% in one game/);
  });

  test.each(['russian', 'alaska'] as const)(
    '%s is dealt winnable, reviewed, hinted and won',
    async (rules) => {
      const { ann } = await stage();
      const start = (await ann.run('new', { rules })).main;
      expect(start.text).toMatch(new RegExp(`${rules} deal \\d+ · winnable`, 'i'));
      await ann.giveUp();
      expect((await ann.press('Review')).text).toContain('could still be won');
      await ann.press('Play on from here');
      await ann.followHint();
      await ann.press('Undo');
      const line = await winningLabels(dealIn(start.text), rules);
      await ann.run('move', { moves: line.slice(0, -2).join(', ') });
      expect((await pressAll(ann, line.slice(-2))).text).toContain('You won');
      expect(altIn(await ann.run('stats', { rules }))).toContain(
        'Played: 1 · Won: 1 · Unassisted wins: 0',
      );
    },
  );

  test('a review that has to move its board out of sight is shown there, and leaves one board', async () => {
    const { ann, bob } = await stage();
    await ann.run('new', { deal: '617' });
    await ann.press(moveLabels(ann.current)[0]);
    const shown = (await ann.giveUp()).main;
    await ann.click('space-set:boards:private', (await ann.run('admin settings')).main);
    await ann.press('Review', shown);
    expect(ann.current.private).toBe(true);
    expect(await bob.reread(shown)).toBeUndefined();

    const { id } = ann.current;
    for (const label of ['Back', 'Play on']) await ann.press(label);
    const live = (await ann.messages()).filter((message) => labels(message).includes('Undo'));
    expect(live.map((message) => message.id)).toEqual([id]);
  });
}
