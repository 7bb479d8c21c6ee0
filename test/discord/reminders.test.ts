import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../src/app/time.ts';
import { setUpServer } from './with-app.ts';

test('a reminder that Discord puts off still comes, and closed DMs are explained', async () => {
  const { discord, run, games, bob, cat, pass } = await setUpServer();
  const dan = discord.addPerson({ blocksDms: true });
  for (const who of [bob, cat, dan]) await run('yukon remind', {}, games, who);
  discord.behaviour.dmOpensPerMinute = 1;
  const reminded = () =>
    [bob, cat, dan].map(
      (who) =>
        discord.visibleTo(who).filter(({ content }) => /waiting for you/.test(content)).length,
    );

  await pass(6 * HOUR - 3 * MINUTE);
  expect(reminded()).toEqual([1, 0, 0]);
  for (let round = 0; round < 4; round++) await pass(10 * MINUTE);
  expect(reminded()).toEqual([1, 1, 0]);
  expect((await run('yukon daily', {}, games, dan)).content).toContain(
    'direct messages are closed',
  );
});
