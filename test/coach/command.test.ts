import { expect, test } from 'vitest';
import { advise } from '../../src/coach/advice.ts';
import { deal } from '../../src/engine/deal.ts';
import { formatMove, formatPosition } from '../../src/engine/notation.ts';
import { visible } from '../../src/engine/position.ts';
import { RULES } from '../../src/engine/rules.ts';
import { repeatableRandom } from '../../src/solver/random.ts';
import { runYukon } from '../support/bot-process.ts';
import { reshuffle } from '../support/reshuffle.ts';

test('answers each line, whatever lies face down, until one is malformed', async () => {
  const lines = [deal(1n), reshuffle(deal(1n), repeatableRandom())].map(formatPosition);
  const input = [...lines, '- / - / - / - / - / - / -', 'KS / KS / - / - / - / - / -'].join('\n');
  const { code, stdout, stderr } = await runYukon(['coach', '--rules', 'alaska'], { input });
  const [first, second, won] = stdout.trim().split('\n');

  const advice = advise(visible(deal(1n)), RULES.alaska);
  expect(JSON.parse(first)).toEqual({
    move: formatMove(advice.best!.move),
    chance: expect.closeTo(advice.chance, 2),
    moves: advice.moves.map(({ move, chance }) => ({
      move: formatMove(move),
      chance: expect.closeTo(chance, 2),
    })),
  });
  expect(second).toBe(first);
  expect(won).toBe('{"move":null,"chance":1,"moves":[]}');
  expect(stderr).toBe('Bad position on line 4: column 2: KS appears twice.\n');
  expect(code).toBe(1);
});
