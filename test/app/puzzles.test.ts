import { describe, expect, test } from 'vitest';
import { KEEP } from '../../src/app/time.ts';
import { LANGUAGES } from '../../src/app/words/index.ts';
import { dump } from '../support/bot.ts';
import { pressAll } from '../support/lines.ts';
import { buttonOn, labels } from '../support/player.ts';
import {
  LAST_CARD,
  miss,
  PUZZLES,
  secretPuzzle,
  setting,
  solvingLabels,
} from '../support/puzzles.ts';
import { edit, refs } from '../support/records.ts';
import { undecided } from '../support/solvers.ts';
import { setUp } from './setup.ts';

const [, THREE] = PUZZLES;
const SOLUTION = solvingLabels(THREE);
const HINT = 'Hint (−1 try)';

async function begun(puzzle = THREE) {
  const world = await setUp({ solver: setting(puzzle, PUZZLES[0]) });
  const ratings = async () => (await dump(world.store))[refs.puzzler().key].ratings;
  return { ...world, ratings, first: await world.ann.run('puzzle') };
}

describe('a puzzle', () => {
  test('is private, states its goal, and has no Undo and no star to give it away', async () => {
    const { ann, first } = await begun();
    expect(first.private).toBe(true);
    expect(first.text).toMatch(/^Turn a card in 3 moves · try 1 of 3 · rating 1000\nMake any/);
    expect(labels(first.main).slice(-2)).toEqual([HINT, 'Skip']);
    const { main } = await pressAll(ann, SOLUTION.slice(0, -1));
    expect(main.text).toContain('1 move left');
    expect(main.buttons.map(({ label }) => label).join()).not.toMatch(/⭐|Undo/);
    expect((await ann.type('undo')).text).toContain("A puzzle doesn't allow that");
  });

  test('is solved by buttons, and Next sets another in the same message', async () => {
    const { ann, first, ratings } = await begun();
    const { main: solved } = await pressAll(ann, SOLUTION);
    expect(solved.text).toMatch(/rating 1\d{3} \(\+\d+\)\nSolved on the first try!/);
    const { messages } = await ann.press('Next puzzle');
    expect(messages).toMatchObject([{ id: first.main.id }]);
    expect(messages[0].text).toContain(`2 moves · try 1 of 3 · rating ${(await ratings())[1]}`);

    // A second tap skips nothing.
    await ann.press('Next puzzle', solved);
    expect(await ann.reread(solved)).toEqual(messages[0]);
  });

  test('is solved by typed moves, but not by more of them than it allows', async () => {
    const { ann } = await begun();
    await ann.press(SOLUTION[0]);
    const tooMany = await ann.run('move', { moves: '7c 8h, 7h 8c, 4h 5s' });
    expect(tooMany.text).toContain('only 2 moves left');
    await ann.press('Next try', (await ann.run('puzzle')).main);
    expect((await ann.run('move', { moves: SOLUTION.join(', ') })).text).toContain(
      'Solved on try 2',
    );
    expect((await ann.run('move', { moves: SOLUTION[0] })).text).toContain('That puzzle is over');
  });

  test('is solved by any line of the right length', async () => {
    const { ann } = await begun(PUZZLES[2]);
    const [first, second, ...rest] = solvingLabels(PUZZLES[2]);
    const { text } = await pressAll(ann, [second, first, ...rest]);
    expect(text).toContain(`Solved on the first try!\nAnother way: ${first}, ${second}`);
  });

  test('gives three tries, of which only the first is rated', async () => {
    const { ann, first, ratings } = await begun();
    const second = await miss(ann, THREE);
    expect(second.text).toMatch(/try 2 of 3 · rating \d+ \(−\d+\)\nNo card turned after/);
    expect(second.main.picture!.alt).toBe(first.main.picture!.alt);
    const rated = await ratings();
    expect(labels((await miss(ann, THREE)).main)).not.toContain(HINT);
    expect((await ann.type('hint')).text).toContain('this is your last');
    expect((await miss(ann, THREE)).text).toContain(
      `Out of tries.\nSolution: ${SOLUTION.join(', ')}`,
    );
    expect([await ratings(), rated.length]).toEqual([rated, 2]);
  });

  test('has a hint that names the column, and costs one try however often it is asked', async () => {
    const { ann, first, ratings } = await begun();
    await ann.press(HINT);
    await ann.press(HINT, first.main);
    await ann.type('hint');
    const { text } = await ann.reread(first.main);
    expect(text).toMatch(new RegExp(`try 2 of 3[^]*column ${THREE.column + 1}`));
    expect((await pressAll(ann, SOLUTION)).text).toContain('Solved on try 2');
    expect((await ratings())[1]).toBeLessThan(1000);
  });

  test('counts a skip as a miss, and then steps through its solution', async () => {
    const { ann, chat, ratings } = await begun();
    const scene = () => (chat.room().at(-1)!.view.picture!.drawing as any).scene;
    expect((await ann.press('Skip')).text).toContain('Skipped.');
    for (const step of [1, 2, 3]) {
      expect(scene()).toMatchObject({ detail: `move ${step} of 3`, hint: expect.anything() });
      await ann.click(buttonOn(ann.current, 'Step ›'), await ann.reread(ann.current));
    }
    expect([scene().hint, scene().turned.length]).toEqual([undefined, 1]);
    await ann.press('‹ Step');
    expect(scene().detail).toBe('move 3 of 3');
    expect(await ratings()).toEqual([1000, expect.toSatisfy((rating: number) => rating < 1000)]);
  });

  test('can be stepped through and left though it won the whole game', async () => {
    const { ann } = await begun(LAST_CARD);
    expect((await pressAll(ann, solvingLabels(LAST_CARD))).text).toContain('Solved');
    await pressAll(ann, ['Step by step', 'Step ›', 'Step ›', '‹ Step']);
    expect((await ann.press('Next puzzle')).text).toContain('try 1 of 3');
  });

  test('is resumed where it was left, and leaves the casual game alone', async () => {
    const { ann } = await begun();
    await ann.press(SOLUTION[0]);
    await ann.run('new', { deal: '617' });
    expect((await ann.run('puzzle')).main.text).toContain('2 moves left · try 1 of 3');
    expect((await pressAll(ann, SOLUTION.slice(1))).text).toContain('first try');
    expect((await ann.run('games')).text).toContain('Deal 617 · no moves yet');
  });

  test("is not changed by someone else's tap", async () => {
    const { ann, bob, first } = await begun();
    expect((await bob.press('Skip', first.main)).text).toContain('You have no puzzle yet');
    expect((await ann.run('puzzle')).text).toContain('try 1 of 3');
  });

  test('that is damaged gives way to another, at no cost', async () => {
    const { ann, store } = await begun();
    await edit(store, refs.puzzler(), (puzzler: any) => (puzzler.game.history.dealt = '?'));
    expect((await ann.press('Skip')).text).toContain('damaged');
    expect((await ann.run('puzzle')).text).toContain('2 moves · try 1 of 3 · rating 1000');
  });

  test('that cannot be found stores nothing', async () => {
    const { ann, store } = await setUp({ solver: undecided });
    expect((await ann.run('puzzle')).text).toContain("couldn't find a puzzle");
    expect(await dump(store, 'puzzler:')).toEqual({});
  });

  test.each(LANGUAGES)('is played in $name', async ({ tag, puzzles }) => {
    const { chat } = await setUp({ solver: setting(THREE) });
    const player = chat.join('Cat', { locale: tag });
    expect((await player.run('puzzle')).text).toContain(puzzles.goal(3));
    await player.press(puzzles.takeHint);
    const moves = solvingLabels(THREE, tag).join(', ');
    expect((await player.run('move', { moves })).text).toContain(puzzles.solved(2));
  });
});

describe('the rating', () => {
  test('rises with each solve, and leads to harder puzzles', async () => {
    const { ann, store } = await setUp();
    const set = [];
    for (let count = 0; count < 8; count++) {
      await ann.run('puzzle');
      set.push(await secretPuzzle(store));
      await pressAll(ann, solvingLabels(set[count]));
    }
    expect(set[0].moves).toBe(2);
    expect(set[7].rating).toBeGreaterThan(set[0].rating + 200);
  });

  test.each([
    ['follows a user who is the same in every space', true],
    ['is apart in each space otherwise', false],
  ])('%s', async (_, sharesUsers) => {
    const { ann, chat } = await setUp({ solver: setting(THREE) });
    Object.assign(chat, { sharesUsers });
    await ann.run('puzzle');
    await pressAll(ann, SOLUTION);
    const { text } = await chat.join('Ann', { space: 'other' }).run('puzzle');
    expect(text.includes('rating 1000')).toBe(!sharesUsers);
  });

  test('is drawn over time in the stats, once there is one', async () => {
    const { ann, chat, ratings } = await begun();
    const board = ann.current;
    expect((await ann.run('stats')).text).not.toContain('Puzzle rating');
    await ann.press(SOLUTION[0], board);
    await pressAll(ann, [...SOLUTION.slice(1), 'Next puzzle', 'Skip']);
    const [start, up, down] = await ratings();
    const { text, main } = await ann.run('stats');
    expect(text).toContain(`Puzzle rating: ${down} · best ${up} · 1 of 2 solved on the first try`);
    expect(main.picture!.alt).toContain(`${start} → ${up} → ${down}`);
    const { points, scale } = (chat.room().at(-1)!.view.picture!.drawing as any).card.puzzleRating;
    const [low, , high] = scale.map(Number);
    expect(points.map((at: number) => Math.round(low + at * (high - low)))).toEqual([
      start,
      up,
      down,
    ]);
  });

  test('is forgotten from any space', async () => {
    const { ann, chat, store } = await begun();
    await ann.press('Skip');
    const elsewhere = chat.join('Ann', { space: 'other' });
    await elsewhere.run('forget');
    await elsewhere.click('forget:Ann:yes');
    expect(JSON.stringify(await dump(store))).not.toContain('Ann');
  });

  test('is kept for as long as a player is', async () => {
    const { store, age } = await begun();
    await age(KEEP.player / 2);
    expect(Object.keys(await dump(store, 'puzzler:'))).toHaveLength(1);
    await age(KEEP.player);
    expect(await dump(store, 'puzzler:')).toEqual({});
  });
});
