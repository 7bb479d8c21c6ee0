import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal.ts';
import { moments, present } from '../../src/engine/history.ts';
import { formatPosition } from '../../src/engine/notation.ts';
import type { Position } from '../../src/engine/position.ts';
import { dealNumbers, playOut, swapped } from '../support/arbitraries.ts';
import { secretDeal } from '../support/lines.ts';
import { setUpWeb } from './setup.ts';

test('nothing that the browser receives depends on which card is face down', async () => {
  const picks = fc.array(fc.nat(99), { minLength: 1, maxLength: 12 });
  const property = fc.asyncProperty(
    dealNumbers,
    picks,
    fc.integer({ min: 1, max: 8 }),
    async (number, chosen, by) => {
      const history = playOut(number, 'yukon', chosen);
      const hidden = present(history).position.columns.flatMap(({ down }) => down);
      const line = moments(history).flatMap(({ last }) => last?.moves[0] ?? []);

      const transcript = async (start: Position) => {
        const { ann, open, startFrom, stop } = await setUpWeb();
        await startFrom(formatPosition(start));
        const page = await open(ann);
        for (const move of line) await page.move(move);
        for (const card of hidden) await page.move({ card, to: card % 2 ? 'home' : card % 7 });
        for (const offer of ['undo', 'redo', 'finish', 'give-up', 'restart'])
          await page.act({ offer });
        await stop();
        // Updates that answer nothing come by the clock, and repeat the board before them.
        const sent = page.received.filter((message, index) => index < 2 || 'answers' in message);
        expect(sent.length).toBeGreaterThan(line.length + hidden.length);
        return JSON.stringify(sent);
      };
      const dealt = deal(BigInt(number));
      expect(await transcript(swapped(dealt, hidden, by))).toBe(await transcript(dealt));
    },
  );
  await fc.assert(property, { numRuns: 6 });
});

test("a daily's number reaches the browser only once its day has closed", async () => {
  const { ann, bob, open, store, pass } = await setUpWeb();
  await ann.run('admin daily', { time: '9' });
  const number = await secretDeal(store);
  for (const player of [ann, bob]) await player.run('daily');
  const [winner, loser] = [await open(ann), await open(bob)];
  while (winner.state.ending?.kind !== 'won')
    await winner.move((await winner.act({ offer: 'hint!' })).hint);
  await winner.press('Share');
  for (const offer of ['review', 'rewind!', 'give-up', 'give-up!', 'review', 'restart'])
    await loser.act({ offer });
  expect(loser.state.ending?.kind).toBe('over');
  expect(JSON.stringify([winner.received, loser.received])).not.toContain(number.slice(0, 10));

  await pass(23.5 * 3600_000);
  expect(JSON.stringify(await loser.act({ offer: 'restart' }))).toContain(number);
});
