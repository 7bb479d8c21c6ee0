import { describe, expect, test } from 'vitest';
import { DAY } from '../../src/app/time.ts';
import type { Solver } from '../../src/solver/contract.ts';
import { createLocalSolver } from '../../src/solver/local.ts';
import { dump } from '../support/bot.ts';
import { coachLabels, dealIn, playOutAll, pressAll, secretDeal } from '../support/lines.ts';
import { buttonOn, labels, moveLabels } from '../support/player.ts';
import { setUp } from './setup.ts';

const coach = createLocalSolver();

/** Finds a mistake in the third move, where the coach's own line would have been better. */
const review: Solver['review'] = async (request) => {
  const real = (await coach.review(request))!;
  const { move } = real.bestMoves[2][0];
  const reason = { merit: { code: 'uncovers', card: move.card } } as const;
  const mistake = { index: 2, played: move, better: move, line: [move], reason };
  return { ...real, moments: [{ kind: 'mistake', before: 0.8, after: 0.5, ...mistake }] };
};

async function won(command: 'new' | 'daily' | 'table') {
  const world = await setUp({ solver: { ...coach, review } });
  const { text } = await world.ann.run(command);
  const number = command === 'daily' ? await secretDeal(world.store) : dealIn(text);
  const line = await coachLabels(number);
  await pressAll(world.ann, line);
  return { ...world, line };
}

/** All that is stored, except what says only that a game was touched. */
const results = (records: unknown): string =>
  JSON.stringify(records, (key, value) =>
    /^(revision|touchedAt|lastAction|lastActor|plan|message|focus|terms|helpedDeals)$/.test(key)
      ? undefined
      : value,
  );

describe.each(['new', 'daily', 'table'] as const)('after a win in /yukon %s', (command) => {
  async function practising() {
    const world = await won(command);
    world.clock.now += DAY;
    const shown = await world.ann.press('Review');
    expect(shown.text).toContain('Playing on is practice, and changes no result.');
    const before = results(await dump(world.store));
    const { text } = await world.ann.press('Play on from here');
    expect(text).toMatch(/2 moves · practice[^]*Your win stands/);
    return { ...world, before };
  }

  test('practice can be won, with hints, undo and the coach, and changes no result', async () => {
    const { ann, store, line, before } = await practising();
    await ann.followHint();
    await ann.press('Undo');
    expect(ann.current.text).not.toContain('assisted');
    const { text } = await playOutAll(ann, line);
    expect(text).toContain(`You won the practice in ${line.length} moves.`);
    expect(text).toContain(`in ${line.length} moves (par ${line.length})`);
    expect(results(await dump(store))).toBe(before);
  });

  test('End practice shows the win again', async () => {
    const { ann, store, before } = await practising();
    await ann.press(moveLabels(ann.current).at(-1)!);
    const { main } = await ann.press('End practice');
    expect(main.text).toContain('Practice is over');
    expect(labels(main)).toContain('Replay');
    expect(results(await dump(store))).toBe(before);
  });
});

test('Show me and practice wait until a daily has closed', async () => {
  const { ann, chat, clock } = await won('daily');
  const { main } = await ann.press('Review');
  expect(labels(main)).toEqual(['Back']);
  const forge = (verb: string) => ann.click(buttonOn(main, 'Back').replace('back', verb), main);
  await forge('show.2');
  expect(chat.room().at(-1)!.view.picture!.drawing.kind).toBe('review');
  expect((await forge('rewind.2')).text).toContain('That game is over');
  clock.now += DAY;
  await ann.press('Back', main);
  expect(labels((await ann.press('Review')).main)).toEqual([
    'Show me',
    'Play on from here',
    'Back',
  ]);
});

test("practice is for a game's owner, and at a table for those who may restart it", async () => {
  for (const command of ['new', 'table'] as const) {
    const { ann, bob } = await won(command);
    const { main } = await ann.press('Review');
    expect((await bob.press('Play on from here', main)).private).toBe(true);
    expect(await ann.reread(main)).toEqual(main);
  }
});
