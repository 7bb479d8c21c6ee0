import { describe, expect, test } from 'vitest';
import { DAY } from '../../src/app/time.ts';
import { dealIn, pressAll, secretDeal, winningLabels } from '../support/lines.ts';
import { shown } from '../support/memory-chat.ts';
import { setUpLeague } from './league-world.ts';
import { setUp } from './setup.ts';

describe.each(['new', 'daily', 'table'] as const)('after a hint in /yukon %s', (command) => {
  async function helped() {
    const world = await setUp();
    const { text } = await world.ann.run(command);
    const deal = command === 'daily' ? await secretDeal(world.store) : dealIn(text);
    await world.ann.followHint();
    world.clock.now += DAY;
    return { ...world, deal };
  }

  test('the same deal is assisted when it is dealt again, and says so', async () => {
    const { ann, deal } = await helped();
    expect((await ann.run('new', { deal })).text).toContain("You've had help with this deal");
    const { text } = await pressAll(ann, await winningLabels(deal));
    expect(text).toMatch(/You won.*assisted/);
  });

  test('other players, deals and rules are not marked', async () => {
    const { ann, bob, deal } = await helped();
    for (const answer of [
      await bob.run('new', { deal }),
      await ann.run('new', { deal: '1' }),
      await ann.run('new', { deal, rules: 'russian' }),
    ])
      expect(answer.text).not.toContain('assisted');
  });
});

test('a copy that was dealt before the hint is marked too', async () => {
  const { ann } = await setUp();
  await ann.run('new', { deal: '1' });
  await ann.run('move', { moves: 'as 2h' });
  await ann.run('new', { deal: '1' });
  await ann.followHint();
  await ann.run('games');
  expect((await ann.press('Deal 1 (2)')).main.text).toContain('assisted');
});

test("seeing a daily's solution marks its deal", async () => {
  const { ann, bob, days, chat } = await setUpLeague();
  await days(1);
  const closed = shown(chat.posts()[0]);
  await ann.press('Solution', closed);
  expect((await ann.press('Practise', closed)).text).toContain("You've had help with this deal");
  expect((await bob.press('Practise', closed)).text).not.toContain('assisted');
});

test('a hint in practice marks the deal, and practice alone does not', async () => {
  const { ann, bob } = await setUp();
  for (const player of [ann, bob]) {
    await player.run('new', { deal: '617' });
    await pressAll(player, [...(await winningLabels('617')), 'Review', 'Play on from here']);
  }
  await ann.press('Hint');
  expect((await ann.run('new', { deal: '617' })).text).toContain('assisted');
  expect((await bob.run('new', { deal: '617' })).text).not.toContain('assisted');
});

test('whoever plays on at an assisted table has had its help', async () => {
  const { ann, bob } = await setUp();
  const deal = dealIn((await ann.run('table')).text);
  await ann.followHint();
  await bob.run('table');
  expect((await bob.run('new', { deal })).text).toContain("You've had help");
});
