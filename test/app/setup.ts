import { expect, onTestFinished } from 'vitest';
import { HOUR } from '../../src/app/time.ts';
import { begin } from '../../src/engine/history.ts';
import { readPosition } from '../../src/engine/notation.ts';
import type { RulesName } from '../../src/engine/rules.ts';
import { type BotOptions, createBot } from '../support/bot.ts';
import { MemoryChat } from '../support/memory-chat.ts';
import { edit, refs } from '../support/records.ts';

/** A bot in a chat with Ann, who is an admin, and Bob. Unexpected log lines fail the test. */
export async function setUp(options: BotOptions & { expectsProblems?: boolean } = {}) {
  const bot = await createBot(options);
  const chat = new MemoryChat(bot.app);
  onTestFinished(() => {
    expect(chat.violations).toEqual([]);
    if (!options.expectsProblems) expect(bot.problems).toEqual([]);
  });
  const ann = chat.join('Ann', { admin: true });

  return {
    ...bot,
    chat,
    ann,
    bob: chat.join('Bob'),

    async pass(ms: number) {
      bot.clock.now += ms;
      await bot.app.tick();
    },

    /** Lets a long time go by, and then the hour for which the sweep doubts such a leap. */
    async age(ms: number) {
      for (const step of [ms - HOUR, HOUR]) {
        bot.clock.now += step;
        await bot.app.tick();
      }
    },

    /** Gives Ann a casual game that starts from any position. */
    async startFrom(position: string, rules: RulesName = 'yukon') {
      await ann.run('new', { deal: '1' });
      await edit(bot.store, refs.player(), (player: any) => {
        const history = begin(readPosition(position), rules, player.settings.automatic === 'on');
        Object.assign(player.casual.game, { history, plan: undefined, par: undefined });
      });
      return ann.run('board');
    },
  };
}
