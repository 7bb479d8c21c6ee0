import { describe, expect, test } from 'vitest';
import { boardView, HOSTED, PLACE, SOCKET, withBot } from './scene.ts';
import { signed } from './stand-in/delivery.ts';
import { textOf } from './stand-in/reading.ts';
import { HOME } from './stand-in/world.ts';

describe.each([{ status: 404 }, { error: 'unknown_method' }, { status: 200 }])(
  'where a method answers %j',
  (fault) => {
    const lacking = (method: string) => (target: string) => (target === method ? fault : undefined);

    test('a name is asked for once, and shown as unknown', async () => {
      const { bot, faults, count, last } = await withBot(HOSTED);
      faults.decide = lacking('users.info');
      const view = { lines: [[{ user: HOME.bob }]] };
      for (const nonce of ['a', 'b']) await bot.adapter.post(PLACE, view, nonce);
      expect([textOf(last()), count('users.info')]).toEqual(['A player', 1]);
    });

    test('the admin check goes by the other one', async () => {
      const { bot, faults, world } = await withBot(HOSTED);
      const channel = world.addChannel('CBOB', { creator: HOME.bob }).id;
      const admins = async () => [
        await bot.command((chat) => chat.isAdmin(), { user: HOME.ann, channel }),
        await bot.command((chat) => chat.isAdmin(), { user: HOME.bob, channel }),
      ];
      faults.decide = lacking('users.info');
      expect(await admins()).toEqual([false, true]);
      faults.decide = lacking('conversations.info');
      expect(await admins()).toEqual([true, false]);
    });

    test('an old upload is not kept on record for ever', async () => {
      const { bot, faults, count, last, stored } = await withBot(SOCKET);
      faults.decide = lacking('files.delete');
      await bot.adapter.post(PLACE, boardView(0), 'n');
      await bot.click(last(), (chat) => chat.replace(boardView(1)));
      expect([count('files.delete'), await stored('slack:trash:')]).toEqual([1, []]);
    });
  },
);

describe('with no trigger, and one response URL for everything', () => {
  test('a command in a new envelope is played again', async () => {
    const { bot, delivery, payloads, requests } = await withBot(SOCKET);
    const command = payloads.command(HOME.ann, 'board');
    delete command.payload.trigger_id;
    await delivery.send(command);
    await delivery.send(command);
    await bot.close();
    expect(requests).toHaveLength(2);
  });

  test('a command is played once for each signature', async () => {
    const { bot, payloads, requests } = await withBot(HOSTED);
    const command = payloads.command(HOME.ann, 'board');
    delete command.payload.trigger_id;
    const now = Date.now();
    for (const at of [now, now, now + 1000]) {
      await fetch(`${bot.url}/slack/events`, signed(command, { at }));
    }
    await bot.close();
    expect(requests).toHaveLength(2);
  });
});
