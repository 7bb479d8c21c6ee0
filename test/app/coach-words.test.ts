import { expect, test } from 'vitest';
import type { Line } from '../../src/app/contract/view.ts';
import { hintLine } from '../../src/app/play/views/reasons.ts';
import { wordsFor } from '../../src/app/words/index.ts';
import { deal } from '../../src/engine/deal.ts';
import { parseMove, readLine } from '../../src/engine/notation.ts';
import { visible } from '../../src/engine/position.ts';
import type { Reason } from '../../src/solver/contract.ts';
import { labels } from '../support/player.ts';
import { setUp } from './setup.ts';

const textOf = (line: Line) =>
  line.map((part: any) => (typeof part === 'string' ? part : part.bold)).join('');
const card = (name: string) => parseMove(`${name}>F`)!.card;
const say = (reason: Reason, language = 'en', peeked = false) =>
  textOf(
    hintLine(wordsFor(language), { move: parseMove('5C>7')!, reason, peeked }, visible(deal(1n))),
  );

const PLAN: Reason = {
  merit: { code: 'uncovers', card: card('2C') },
  followUp: { moves: readLine('2C>1 AS>1'), payoff: { code: 'turns-card', column: 1 } },
};

test('a hint names each move of its plan as the board will then stand', () => {
  expect(say(PLAN)).toMatch(
    /^Hint: 5♣ → 6♥ first, then 2♣ → \S+, and A♠ → \S+ turns a card in column 2\.$/,
  );
  expect(say(PLAN, 'en', true)).toContain('peeked at the face-down cards to choose the first move');
});

test.each(['de', 'es', 'fr', 'pt', 'ru', 'ja'])('a plan is worded in %s', (language) => {
  const said = say(PLAN, language, true);
  expect(said).toMatch(/5♣ → 6♥.+2♣ → .+A♠ → .+2/);
  expect(said).not.toMatch(/first|then|peeked/);
});

test('a card that has just been covered is said to take its cover along', () => {
  const merit = { code: 'frees-host', card: card('7S'), guest: card('6H') } as const;
  expect(say({ merit })).toBe('Hint: 5♣ → 6♥ uncovers 7♠, so 6♥ can go on it. 6♥ takes 5♣ along.');
});

test('a review with no mistake names the slips that cost its accuracy', async () => {
  const { ann } = await setUp();
  await ann.run('new', { deal: '3516379' });
  await ann.run('move', {
    moves:
      '4h 5s, qh ks, 9h 10c, 6d 7s, 6s 7h, 9s 10d, kc empty, jc qd, ' +
      '2c 3h, 8d 9s, 10d jc, 7h 8s, 8s 9h, 2d 3c, 5h 6s, 3h 4c',
  });
  if (ann.current.buttons.every(({ label }) => label !== 'Review')) await ann.giveUp();
  const { text } = await ann.press('Review');
  expect(text).toMatch(/Accuracy: 79%\. Slips cost the rest: move \d+ \(\d+% to \d+%\)/);
  expect(text).not.toContain('Every move was sound');

  // Each slip that can be visited gives the numbers that the summary gave for it.
  const slips = labels(ann.current).filter((label) => label.endsWith(': slip'));
  expect(slips).not.toEqual([]);
  for (const label of slips) {
    const [, number, before, after] =
      /Move (\d+), .* slip: your chance fell from (\d+%) to (\d+%)/.exec(
        (await ann.press(label)).text,
      )!;
    expect(text).toContain(`move ${number} (${before} to ${after})`);
    expect(labels(ann.current)).toContain('Show me');
  }
});
