import { expect, onTestFinished } from 'vitest';
import { createBot } from '../support/bot.ts';
import { type BotOptions, startAdapter } from './bot.ts';
import { HOSTED, until } from './scene.ts';
import { startStandIn } from './stand-in/index.ts';
import { buttonsOf } from './stand-in/reading.ts';
import { HOME } from './stand-in/world.ts';

/** The real app behind the adapter. */
export async function workspace(options: BotOptions = HOSTED) {
  const host = await createBot({ clock: { now: Date.now() } });
  const slack = await startStandIn({ rateLimits: false });
  const { world, payloads, delivery } = slack;
  delivery.deadlineMs = 30_000;
  const bot = await startAdapter(slack, host, { ...options, speed: 100_000 });
  onTestFinished(async () => {
    await bot.close();
    await slack.close();
    expect([world.violations, host.problems]).toEqual([[], []]);
  });
  const last = (user: string) => world.seenBy(user).at(-1)!;
  return {
    ...slack,
    host,
    bot,
    last,
    async openHome(user: string) {
      world.homes.delete(user);
      const event = { type: 'app_home_opened', user, channel: world.dmWith(user).id, tab: 'home' };
      await delivery.send(payloads.event(HOME.team, event, 0));
      await until(() => expect(world.homes.has(user)).toBe(true));
      return world.homes.get(user)!;
    },
    press(user: string, label: string, message = last(user)) {
      const { id } = buttonsOf(message).find((each) => each.label === label)!;
      return bot.act(payloads.click(user, message, id));
    },
  };
}
