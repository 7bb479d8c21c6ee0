import { describe, expect, test } from 'vitest';
import { dump } from '../support/bot.ts';
import { trap } from '../support/fixtures.ts';
import { setUp } from './setup.ts';

describe('/yukon move', () => {
  test('plays nothing if any move fails', async () => {
    const { ann, store } = await setUp();
    await ann.run('new', { deal: '1' });
    const before = await dump(store);
    const answer = await ann.run('move', { moves: 'as 2h, 5c 6h, 3d home' });
    expect(answer).toMatchObject({ private: true, text: expect.stringContaining('Move 3') });
    expect(await dump(store)).toEqual(before);
  });

  test('takes a whole solution, and counts it alike with automatic moves on or off', async () => {
    const { ann, bob } = await setUp();
    await bob.set('Turn automatic moves off');
    const moves = [...trap('21').line, ...trap('21').winningLine!].join(' ');
    const results = [];
    for (const player of [ann, bob]) {
      await player.run('new', { deal: '21' });
      results.push(/You won in \d+ moves/.exec((await player.run('move', { moves })).text)![0]);
    }
    expect(results[0]).toBe(results[1]);
  });

  test('is completed with the legal moves', async () => {
    const { ann, app, chat } = await setUp();
    await ann.run('new', { deal: '1' });
    const complete = async (typed: string) =>
      (await app.suggest(chat.place(), 'Ann', 'moves', typed)).map(({ value }) => value);
    expect(await complete('')).toEqual(['A♠ → 2♥', 'A♣ → 2♥', '5♣ → 6♥', '2♣ → 3♦']);
    expect(await complete('ac')).toEqual(['A♣ → 2♥']);
    expect(await complete('5c to 6')).toEqual(['5♣ → 6♥']);
    // The first move would turn J♦, for which 10♣ is waiting. That must not show.
    expect(await complete('as 2h,')).toEqual(['as 2h, 5♣ → 6♥', 'as 2h, 2♣ → 3♦']);
    expect(await app.suggest(chat.place(), 'Bob', 'moves', '')).toEqual([]);
  });
});
