import { expect, onTestFinished, test } from 'vitest';
import { FEW, PATIENCE_MS } from '../../adapters/common/admission.ts';
import { wordsFor } from '../../src/app/words/index.ts';
import { heldAdmission } from '../support/held-admission.ts';
import { setUp, text, until } from './harness.ts';
import { blankMessage } from './stand-in/messages.ts';

test.each(['gateway', 'http'] as const)(
  'over %s, a crowd is played, told "busy" in private, or dropped, by how long it waited',
  async (mode) => {
    const { discord, channel, host, clock, start } = await setUp();
    const held = heldAdmission();
    onTestFinished(held.release);
    Object.assign(host, { admission: held.admission });
    const played: string[] = [];
    host.app.handle = async ({ user }, conversation) => {
      played.push(user);
      await conversation.replace(text('played'));
    };
    const adapter = await start(mode);
    const click = () => {
      const board = blankMessage(discord.world, channel);
      discord.world.messages.set(board.id, Object.assign(board, { content: 'before' }));
      return discord.addPerson({ locale: 'de' }).click(board, 'go');
    };

    // All are read at once, and only their ids tell that the first is much older.
    held.clock.now = 10_000;
    const expired = click();
    await until(() => held.entered() === 1);
    clock.now += 5000;
    const busy = [click(), discord.addPerson({ locale: 'de' }).command(channel, 'yukon new')];
    const typing = discord.addPerson().type(channel, 'yukon move', 'moves', '7');
    await until(() => held.entered() === 4);
    const crowd = Array.from({ length: FEW }, click);
    await until(() => held.entered() === FEW + 4);
    held.clock.now += PATIENCE_MS + 1;
    held.release();
    await Promise.all([...busy, typing, ...crowd].map(({ acknowledged }) => acknowledged));
    await adapter.stop();

    expect(played.sort()).toEqual(crowd.map(({ user }) => user));
    for (const { user, calls, replies } of busy) {
      expect(calls).toEqual(['callback 4']);
      expect(replies).toMatchObject([{ content: wordsFor('de').general.busy, onlyFor: user }]);
    }
    expect(busy[0]!.clicked!.content).toBe('before');
    expect(typing.choices).toEqual([]);
    expect(expired.calls).toEqual([]);
    expect(held.shed).toEqual(['discord expired', ...Array(3).fill('discord busy')]);
  },
);
