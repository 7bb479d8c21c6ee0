import { describe, expect, test } from 'vitest';
import { DAY } from '../../src/app/time.ts';
import type { Solver } from '../../src/solver/contract.ts';
import { createLocalSolver } from '../../src/solver/local.ts';
import { dump } from '../support/bot.ts';
import { coachLabels, dealIn, playOutAll, playUntilOffered, secretDeal } from '../support/lines.ts';
import { buttonOn, labels, moveLabels } from '../support/player.ts';
import { refs } from '../support/records.ts';
import { setUp } from './setup.ts';

const coach = createLocalSolver();
const OFFER = 'Play it out';

/** Brings a game of this kind, with no ranking at stake, to where the coach is sure of it. */
async function nearTheEnd(command: 'new' | 'daily' | 'table', solver: Solver = coach) {
  const world = await setUp({ solver });
  const { ann, store, clock } = world;
  const { text } = await ann.run(command, command === 'daily' ? {} : { deal: '617' });
  const line = await coachLabels(command === 'daily' ? await secretDeal(store) : dealIn(text));
  if (command === 'daily') clock.now += DAY;
  return { ...world, line, played: await playUntilOffered(ann, line, OFFER) };
}

describe.each(['new', 'daily', 'table'] as const)('in a game begun by /yukon %s', (command) => {
  test("the coach wins it, in moves that count as the player's and are not help", async () => {
    const { ann, line } = await nearTheEnd(command);
    const { text } = await playOutAll(ann, line);
    expect(text).toContain(`in ${line.length} moves (par ${line.length})`);
    expect(text).toMatch(/The coach played the last \d+ moves for you\./);
    expect(text).not.toContain('assisted');
  });
});

test('its moves count for the stats, but not for accuracy', async () => {
  const asked: unknown[] = [];
  const accuracy: Solver['accuracy'] = (history, asker, helped) => {
    asked.push(helped);
    return coach.accuracy(history, asker, helped);
  };
  const { ann, line, played } = await nearTheEnd('new', { ...coach, accuracy });
  await ann.press(OFFER);
  expect(asked).toEqual([[...line.keys()].slice(played)]);
  expect((await ann.run('stats')).text).toContain('Won: 1 · Unassisted wins: 1');
});

test('the coach hands the game back when it is no longer sure', async () => {
  const playOut: Solver['playOut'] = async (...request) => ({
    moves: (await coach.playOut(...request))!.moves.slice(0, 2),
    isWon: false,
  });
  const { ann, played } = await nearTheEnd('new', { ...coach, playOut });
  const { main } = await ann.press(OFFER);
  expect(main.text).toContain(`${played + 2} moves`);
  expect(main.text).toContain('played 2 moves, and is no longer sure of a win');
  expect(main.text).not.toContain('assisted');
  expect(moveLabels(main)).not.toEqual([]);
});

test('a busy coach changes nothing, and a double tap plays it out once', async () => {
  let isBusy = true;
  const playOut: Solver['playOut'] = async (...request) =>
    isBusy ? undefined : coach.playOut(...request);
  const { ann, store, line } = await nearTheEnd('new', { ...coach, playOut });
  const before = await dump(store);
  const { main } = await ann.press(OFFER);
  expect(main.text).toContain("The coach couldn't play just now");
  expect(await dump(store)).toEqual(before);
  isBusy = false;
  await Promise.all([ann.press(OFFER, main), ann.press(OFFER, main)]);
  expect((await dump(store))[refs.player().key].casual.game.spent).toBe(line.length);
});

test('it works with automatic moves off', async () => {
  const { ann } = await setUp();
  await ann.set('Turn automatic moves off');
  await ann.run('new', { deal: '617' });
  while (!labels(ann.current).includes(OFFER)) await ann.followHint();
  expect((await ann.press(OFFER)).text).toContain('You won');
});

describe('it is refused', () => {
  test('before the coach is sure', async () => {
    const { ann } = await setUp();
    const { main } = await ann.run('new', { deal: '617' });
    await ann.click(buttonOn(main, 'Hint').replace('hint', 'play-out'));
    expect((await ann.run('board')).main.text).toContain('0 moves');
  });

  test('in an open daily, on the boards that offer it once the day has closed', async () => {
    const { played, line } = await nearTheEnd('daily');
    const { ann } = await setUp();
    await ann.run('daily');
    for (const [index, label] of line.entries()) {
      expect(labels(ann.current)).not.toContain(OFFER);
      const board = ann.current;
      if (index === played) {
        const answer = await ann.click(buttonOn(board, 'Hint').replace('hint', 'play-out'));
        expect(answer.text).not.toContain('The coach played');
      }
      await ann.press(label, board);
    }
    expect(ann.current.text).toContain('You won');
  });

  test('to those at a table who may not end it', async () => {
    const { ann, bob } = await nearTheEnd('table');
    expect((await bob.press(OFFER, ann.current)).text).toContain("Only the table's starter");
  });

  test("on someone else's board", async () => {
    const { ann, bob } = await nearTheEnd('new');
    const board = ann.current;
    expect((await bob.press(OFFER, board)).private).toBe(true);
    expect(await ann.reread(board)).toEqual(board);
  });
});
