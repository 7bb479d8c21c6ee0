import { expect, test } from 'vitest';
import { BOARD_PATH } from '../../src/app/contract/web.ts';
import { HOUR, MINUTE } from '../../src/app/time.ts';
import { formatPosition, readPosition } from '../../src/engine/notation.ts';
import type { Solver } from '../../src/solver/contract.ts';
import { swapped } from '../support/arbitraries.ts';
import { pressAll, winningLabels } from '../support/lines.ts';
import { sprintSolver } from '../support/races.ts';
import { BATCH, raceWorld } from './race-world.ts';

/** The same puzzles, with other cards face down and a solution that is not theirs. */
function disguised(solver: Solver): Solver {
  return {
    ...solver,
    findPuzzles: async (order) =>
      (await solver.findPuzzles(order))!.map((puzzle) => {
        const position = readPosition(puzzle.position);
        const hidden = position.columns.flatMap(({ down }) => down);
        const other = formatPosition(swapped(position, hidden, 1));
        expect(other).not.toBe(puzzle.position);
        return { ...puzzle, position: other, line: [], column: (puzzle.column + 1) % 7, rating: 0 };
      }),
  };
}

test('nothing sent in an open sprint depends on its face-down cards or solutions', async () => {
  const transcript = async (solver: Solver) => {
    const { ann, bob, chat, post, race, run, pass } = await raceWorld({}, { solver });
    chat.views = [];
    for (const player of [ann, bob]) {
      await run(player, 'miss', 'skip', 'miss');
      for (const text of ['hint', 'review', 'board']) await player.type(text);
      await player.press('Skip');
      const early = await player.click(`race-solutions:${race.id}:0:0`, post);
      expect(early.text).toBe('Solutions come when the race ends.');
      await player.press('Results', post);
      await pass(MINUTE);
    }
    return JSON.stringify(chat.views);
  };
  expect(await transcript(disguised(sprintSolver()))).toBe(await transcript(sprintSolver()));
});

test("a deal's number, moves and replays are in nothing that is sent until its race ends", async () => {
  const world = await raceWorld({ form: 'deal' }, { boardUrl: BOARD_PATH });
  const { ann, bob, chat, post, race, message, pass } = world;
  const number = race.cards.form === 'deal' ? race.cards.deal : '';
  const line = await winningLabels(number);
  chat.views = [message.view];
  for (const player of [ann, bob]) await player.press('Join', post);
  const [, , game] = ann.current.buttons[0].id.split(':');
  expect((await bob.run('move', { moves: line.join(', ') })).text).toMatch(/^Nothing was played/);
  await pressAll(ann, line);
  await bob.giveUp();
  for (const player of [ann, bob]) {
    for (const name of ['replay', 'challenge', 'accept'])
      expect((await player.click(`${name}:${game}`, post)).text).toContain('no longer kept');
    for (const name of ['stats', 'games', 'board', 'open'] as const) await player.run(name);
    await player.press('Results', post);
  }
  await pass(BATCH);
  expect(number).toHaveLength(20);
  expect(JSON.stringify(chat.views)).not.toContain(number.slice(0, 6));
  expect(JSON.stringify(message.view)).not.toMatch(/[♣♦♥♠]|picture/);

  await pass(HOUR);
  expect(JSON.stringify(message.view)).toContain(number);
  expect((await bob.click(`replay:${game}`, post)).main.picture).toBeDefined();
});
