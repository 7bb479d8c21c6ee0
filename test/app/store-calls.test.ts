import { describe, expect, test } from 'vitest';
import { DAY, HOUR, SECOND } from '../../src/app/time.ts';
import { mersenneTwister } from '../../src/engine/mersenne.ts';
import { dump } from '../support/bot.ts';
import { dealIn, pressAll, secretDeal, winningLabels } from '../support/lines.ts';
import { labels, moveLabels } from '../support/player.ts';
import { countCalls } from '../support/store-calls.ts';
import type { Shown } from '../support/surface.ts';
import { setUp } from './setup.ts';

const MOST = { click: 2, typed: 3 };

/** The buttons of a board that act on its game, and do not lead elsewhere. */
const TURN =
  /→|^(Undo|Redo|Hint|Show hint|Rewind|Restart|More|Back|Review|Play on|Yes|Give up|End)/;

/** Ann has begun a game of that kind. `click` and `type` fail if they cost too much. */
async function begun(kind: 'new' | 'challenge' | 'daily' | 'table') {
  const world = await setUp();
  const { ann, bob, store } = world;
  if (kind === 'challenge') {
    await bob.run('new', { deal: '617' });
    await bob.giveUp();
    await ann.press('Take the challenge', (await bob.press('Challenge')).main);
  } else {
    await ann.run(kind, kind === 'daily' ? {} : { deal: '617' });
  }
  const cost = countCalls(store);
  return {
    ...world,
    cost,
    async click(label: string, message?: Shown) {
      expect(await cost(() => ann.press(label, message)), label).toBeLessThanOrEqual(MOST.click);
    },
    async type(text: string, player = ann) {
      expect(await cost(() => player.type(text)), text).toBeLessThanOrEqual(MOST.typed);
    },
    line: await winningLabels(
      kind === 'daily' ? await secretDeal(store) : dealIn(ann.current.text),
    ),
  };
}

describe.each(['new', 'challenge', 'daily', 'table'] as const)('calls to the store: %s', (kind) => {
  test('moves, Undo and Redo, at once and days later', async () => {
    const { ann, clock, click, type, cost, line } = await begun(kind);
    expect(await cost(() => ann.press(line[0]))).toBe(1);
    for (const label of ['Undo', 'Redo', 'Undo']) await click(label);
    await type(line[0]);
    await type('undo');
    clock.now += HOUR;
    await type(line[0]);
    clock.now += 2 * DAY;
    await click('Undo');
    await click('Redo');
    expect(ann.current.text).toContain(kind === 'daily' ? 'closed' : '1 move');
  });

  test('a hint that needs a new plan, and a rewind', async () => {
    const { ann, store, solver, click, line } = await begun(kind);
    for (const [key, record] of Object.entries(await dump(store))) {
      const save = JSON.parse(
        JSON.stringify(record, (name, it) => (name === 'plan' ? undefined : it)),
      );
      await store.update(key, () => ({ save, result: undefined }));
    }
    await click('Hint');
    if (kind === 'daily') await click('Show hint');
    expect(ann.current.text).toMatch(/assisted[^]*Hint: /);
    expect(JSON.stringify(await dump(store))).toContain('"plan"');

    await click(line[0]);
    solver.hint = async () => ({ verdict: 'lost' });
    await click('Hint');
    await click('Rewind');
    expect(labels(ann.current)).not.toContain('Rewind');
  });

  test.each(['given up', 'won'])('Review and Back, once it is %s', async (how) => {
    const { ann, click, line } = await begun(kind);
    await pressAll(ann, how === 'won' ? line : line.slice(0, 2));
    if (how !== 'won')
      await (kind === 'table' ? pressAll(ann, ['End', 'Yes, end it']) : ann.giveUp());
    const before = ann.current;
    await click('Review');
    expect(ann.current.text).toContain('Review');
    await click('Back');
    expect([ann.current.text, labels(ann.current)]).toEqual([before.text, labels(before)]);
  });

  test('a seeded walk among old boards, private ones and a busy coach', async () => {
    const { ann, bob, store, solver, clock, cost } = await begun(kind);
    const random = mersenneTwister([kind.length]);
    const pick = <T>(items: readonly T[]): T => items[random() % items.length];
    const endings = async () =>
      JSON.stringify(await dump(store)).match(/"gaveUp":true|"win"/g)?.length ?? 0;
    solver.rateDeal = async () => undefined;
    const boards = [ann.current];
    const costs = new Set<number>();
    const detours = [
      () => ann.run('board'),
      () => ann.run('new', { deal: '1' }),
      () => ann.set('Make boards private').catch(() => ann.press('Make boards public')),
      async () => (clock.now += 9 * HOUR),
    ];
    for (let step = 0; step < 200; step++) {
      clock.now += SECOND;
      if (random() % 12 === 0) await pick(detours)();
      const board = random() % 5 === 0 ? pick(boards) : boards.at(-1)!;
      const label = pick(labels(board).filter((each) => TURN.test(each)));
      const player = kind === 'table' ? pick([ann, bob]) : ann;
      if (!label || !(await player.reread(board))) continue;
      const isTyped = label.includes('→') && random() % 3 === 0;
      const endedBefore = await endings();
      const calls = await cost(async () => {
        const { main } = await (isTyped ? player.type(label) : player.press(label, board));
        if (main && labels(main).some((each) => TURN.test(each))) boards.push(main);
      });
      if ((await endings()) > endedBefore || /Give up|Yes/.test(label)) continue;
      expect(calls, `step ${step}: ${label}`).toBeLessThanOrEqual(
        MOST[isTyped ? 'typed' : 'click'],
      );
      costs.add(calls);
    }
    expect([...costs]).toEqual(expect.arrayContaining([1, 2]));
  });
});

test("Back shows a daily's place as its board last did", async () => {
  const { ann, bob, click, line } = await begun('daily');
  expect((await ann.giveUp()).text).toContain('1st of 1');
  await bob.run('daily');
  await pressAll(bob, line);
  expect((await ann.run('daily')).text).toContain('2nd of 2');
  await click('Review');
  await click('Back');
  expect(ann.current.text).toContain('2nd of 2');
});

test("a newcomer's first typed move at a table whose board is old", async () => {
  const { ann, bob, clock, type, line } = await begun('table');
  const old = ann.current;
  clock.now += HOUR;
  await type(line[0], bob);
  expect(bob.current.text).toContain('1 move');
  expect((await ann.reread(old)).buttons).toEqual([]);
});

test('a typed move for a daily that is no longer kept goes to the casual game', async () => {
  const { ann, store, clock, type, line } = await begun('new');
  await ann.run('daily');
  await store.update('daily:chat:space:general:Ann', () => ({ remove: true, result: undefined }));
  clock.now += HOUR;
  await type(line[0]);
  expect(ann.current.text).toMatch(/Deal 617.* 1 move/);
});

test('a hint on a second live board leaves it to the next click to collapse the first', async () => {
  const { ann, chat, click } = await begun('new');
  const first = ann.current;
  chat.refusals.set('general', { refused: 'message-gone' });
  const second = (await ann.run('board')).main;
  chat.refusals.clear();
  await click('Hint', first);
  expect(ann.current).toMatchObject({ id: first.id, text: expect.stringContaining('Hint: ') });
  await click(moveLabels(ann.current)[0]);
  expect((await ann.reread(second)).buttons).toEqual([]);
});

test('a challenge of format 1 takes its target with its first move, and then costs no more', async () => {
  const { ann, store, cost, click, line } = await begun('challenge');
  await store.update('player:chat:Ann:space', (player: any) => {
    delete player.casual.target;
    return { save: player, result: undefined };
  });
  await click(line[0]);
  expect(await cost(() => ann.press(line[1]))).toBe(1);
  await click('Hint');
  expect(ann.current.text).toContain('Challenge: get more than');
});

test('a finished challenge whose rival was not looked up does not call them someone', async () => {
  const { ann, solver, click } = await begun('challenge');
  await ann.giveUp();
  solver.review = async () => undefined;
  await click('Review');
  expect(ann.current.text).toMatch(/Challenge: get more than .* It's a tie\./);
});

test('the review of a game that has been pushed out', async () => {
  const { ann, clock, click } = await begun('new');
  const old = (await ann.giveUp()).main;
  for (let deal = 1; deal <= 10; deal++) {
    clock.now += HOUR;
    await ann.run('new', { deal: String(deal) });
    await ann.giveUp();
  }
  await click('Review', old);
  expect((await ann.messages()).at(-1)).toMatchObject({
    private: true,
    text: expect.stringContaining('Review'),
  });
});
