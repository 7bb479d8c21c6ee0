import { expect, test } from 'vitest';
import { drawBoard } from '../../render/index.ts';
import { cardLabel } from '../../src/app/words/notation.ts';
import { deal } from '../../src/engine/deal.ts';
import { moments, present } from '../../src/engine/history.ts';
import { choices } from '../../src/engine/moves.ts';
import { formatCard, formatMove, formatPosition, readPosition } from '../../src/engine/notation.ts';
import { type Position, visible } from '../../src/engine/position.ts';
import { RULES } from '../../src/engine/rules.ts';
import { dealNumbers, playOut, swapped } from '../support/arbitraries.ts';
import { secretDeal, winningLabels } from '../support/lines.ts';
import { labels } from '../support/player.ts';
import { miss, PUZZLES, setting, solvingLabels } from '../support/puzzles.ts';
import { edit, recordsIn, refs } from '../support/records.ts';
import { setUp } from './setup.ts';
import fc from 'fast-check';

test('nothing that is sent depends on which card is face down', async () => {
  const picks = fc.array(fc.nat(99), { minLength: 1, maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(
      dealNumbers,
      picks,
      fc.integer({ min: 1, max: 8 }),
      fc.boolean(),
      async (number, chosen, by, text) => {
        const history = playOut(number, 'yukon', chosen);
        const end = present(history).position;
        const hidden = end.columns.flatMap(({ down }) => down);
        const line = moments(history)
          .slice(1)
          .map(({ last }) => formatMove(last!.moves[0]));
        // Each guess plays a move that may turn a card, names a hidden card, and then must fail.
        const guesses = choices(visible(end), RULES.yukon).flatMap((move) =>
          hidden.map((card) => `${formatMove(move)}, ${formatCard(card)}, kc 9`),
        );

        const transcript = async (start: Position) => {
          const { ann, bob, chat, app, startFrom } = await setUp();
          if (text) await ann.set('Use text board');
          await startFrom(formatPosition(start));
          const sent: unknown[] = [];
          for (const move of line) {
            await ann.run('move', { moves: move });
            sent.push(chat.room().at(-1)!.view);
          }
          const { picture } = chat.room().at(-1)!.view;
          if (picture?.drawing.kind === 'board') sent.push(drawBoard(picture.drawing.scene));
          for (const guess of guesses) {
            await ann.send({ kind: 'text', text: `move ${guess}` });
            sent.push(await app.suggest(chat.place(), 'Ann', 'moves', guess.slice(0, 5)));
          }
          await ann.run('board');
          await bob.press('Hint', ann.current);
          await ann.giveUp();
          return JSON.stringify([sent, chat.room()]);
        };
        const dealt = deal(BigInt(number));
        expect(await transcript(swapped(dealt, hidden, by))).toBe(await transcript(dealt));
      },
    ),
    { numRuns: 15 },
  );
});

test('the review of an open daily does not depend on which card is face down', async () => {
  const picks = fc.array(fc.nat(99), { minLength: 8, maxLength: 25 });
  let momentsShown = 0;
  await fc.assert(
    fc.asyncProperty(
      dealNumbers,
      picks,
      fc.integer({ min: 1, max: 8 }),
      fc.boolean(),
      async (number, chosen, by, text) => {
        const history = playOut(number, 'yukon', chosen);
        const hidden = present(history).position.columns.flatMap(({ down }) => down);

        const transcript = async (start: Position) => {
          const { ann, chat, store } = await setUp();
          if (text) await ann.set('Use text board');
          await ann.run('daily');
          await edit(store, refs.daily(), (record: any) => {
            record.games[0].game.history = { ...history, dealt: formatPosition(start) };
          });
          await ann.giveUp();
          const steps = labels((await ann.press('Review')).main).filter(
            (label) => label !== 'Back',
          );
          const sent = [JSON.stringify(chat.room())];
          for (const step of steps) {
            expect(step).toMatch(/^Move \d+: (mistake|bad luck|slip|lowest point)$/);
            await ann.press(step);
            sent.push(JSON.stringify(chat.room()));
            momentsShown++;
          }
          return [...sent, (await ann.run('stats')).text];
        };
        const dealt = deal(BigInt(number));
        expect(await transcript(swapped(dealt, hidden, by))).toEqual(await transcript(dealt));
      },
    ),
    { numRuns: 8 },
  );
  expect(momentsShown).toBeGreaterThan(0);
});

test("a hint's reason never names a hidden card", async () => {
  const { ann } = await setUp();
  await ann.set('Use text board');
  await ann.run('new', { difficulty: 'hard' });
  let hints = 0;
  while (!ann.current.text.includes('You won')) {
    const lines = (await ann.press('Hint')).text.split('\n');
    const board = lines.filter((line) => /^\d:/.test(line)).join(' ');
    const reason = lines.find((line) => line.startsWith('Hint'))!;
    for (const card of reason.match(/(10|\w)[♣♦♥♠]/g)!) expect(board).toContain(card);
    await ann.click(ann.current.buttons.find(({ green }) => green)!.id);
    hints++;
  }
  expect(hints).toBeGreaterThan(15);
});

test("a daily's number is in nothing that is sent while its day is open", async () => {
  const { ann, bob, chat, store, pass } = await setUp();
  await ann.run('admin daily', { time: '9' });
  const number = await secretDeal(store);
  await ann.run('daily');
  const seen = [];
  for (const label of await winningLabels(number)) seen.push(await ann.press(label));
  const won = ann.current;
  for (const label of ['Share', 'Replay', 'Leaderboard']) await ann.press(label, won);
  await bob.run('daily');
  await bob.press('Hint');
  await bob.press('Show hint');
  await bob.giveUp();
  await bob.press('Review');
  for (const name of ['stats', 'admin status', 'board'] as const) await ann.run(name);
  await pass(20_000);
  expect(number).toHaveLength(20);
  expect(JSON.stringify([seen, chat.room()])).not.toContain(number.slice(0, 10));
  await pass(24 * 3600_000);
  expect(JSON.stringify((await ann.click('post-more:general')).main)).toContain(number);
});

test('in a daily, typed moves cannot guess at a card that is still face down', async () => {
  const { ann, store } = await setUp();
  await ann.run('daily');
  const line = await winningLabels(await secretDeal(store));
  const hidden = deal(BigInt(await secretDeal(store))).columns.flatMap(({ down }) =>
    down.map(cardLabel),
  );
  const answer = await ann.run('move', { moves: line.join(', ') });
  expect(answer.text).toMatch(/^Nothing was played\. Move \d+:/);
  expect(line.some((move) => hidden.some((card) => move.includes(card)))).toBe(true);
  expect((await ann.run('move', { moves: line[0] })).text).toContain('1 move');
});

test("a daily's number stays secret though its channel's record is lost", async () => {
  const { ann, store } = await setUp();
  await ann.run('daily');
  const number = await secretDeal(store);
  await recordsIn(store).remove(refs.channel());
  const { text } = await ann.press((await winningLabels(number))[0]);
  expect(text).toContain('1 move');
  expect(text).not.toContain(number);
});

test.each(['puzzle', 'daily'] as const)(
  'until a try solves it, /yukon %s shows nothing of the face-down cards or the solution',
  async (command) => {
    const [, puzzle, ...rest] = PUZZLES;
    const position = readPosition(puzzle.position);
    const hidden = position.columns.flatMap(({ down }) => down);
    const transcript = async (first: typeof puzzle) => {
      const { ann, chat, app } = await setUp({ solver: setting(first, puzzle, ...rest) });
      chat.views = [];
      await ann.run('admin daily', { time: '9', format: 'puzzles' });
      await ann.run(command);
      const board = ann.current;
      for (const card of hidden.map(formatCard))
        await ann.run('move', { moves: `${puzzle.line.join(', ')}, ${card}, kc 9` });
      for (const verb of ['review.1', 'rewind', 'rewind.0', 'finish', 'play-out'])
        await ann.click(board.buttons[0].id.replace(/[^:]+$/, verb), board);
      const suggested = await app.suggest(chat.place(), 'Ann', 'moves', '');
      await ann.run(command);
      await miss(ann, puzzle);
      for (const label of solvingLabels(puzzle).slice(0, -1)) await ann.press(label);
      return JSON.stringify([chat.views, suggested]);
    };
    const other = { position: formatPosition(swapped(position, hidden, 3)), line: [], column: 0 };
    expect(await transcript({ ...puzzle, ...other })).toBe(await transcript(puzzle));
  },
);
