import { expect, onTestFinished, test } from 'vitest';
import { FEW, PATIENCE_MS } from '../../adapters/common/admission.ts';
import { wordsFor } from '../../src/app/words/index.ts';
import { createBot } from '../support/bot.ts';
import { heldAdmission } from '../support/held-admission.ts';
import { startAdapter } from './bot.ts';
import { HOSTED, SOCKET, until } from './scene.ts';
import { startStandIn } from './stand-in/index.ts';
import { HOME } from './stand-in/world.ts';

test.each([SOCKET, HOSTED])(
  'over $mode, a crowd is played, told "busy" in private, or dropped, by how long it waited',
  async (options) => {
    const slack = await startStandIn();
    const { world, payloads, delivery } = slack;
    delivery.deadlineMs = 30_000;
    const held = heldAdmission();
    const host = { ...(await createBot()), admission: held.admission };
    const played: string[] = [];
    host.app.handle = async ({ user }) => void played.push(user);
    const bot = await startAdapter(slack, host, options);
    onTestFinished(async () => {
      held.release();
      await bot.close();
      await slack.close();
    });
    const board = world.post(HOME.channel, { text: 'before', blocks: [] } as never, {});
    const [late, clicker, typist, ...crowd] = Array.from(
      { length: FEW + 3 },
      () => world.addUser(world.nextId('U'), 'Someone').id,
    );

    held.clock.now = 10_000;
    await delivery.send(payloads.click(late!, board, 'go', 1000));
    await delivery.send(payloads.click(clicker!, board, 'go', 6000));
    await delivery.send(payloads.command(typist!, 'new'));
    for (const user of crowd) await delivery.send(payloads.click(user, board, 'go', 6000));
    await until(() => expect(held.entered()).toBe(FEW + 3));
    held.clock.now += PATIENCE_MS + 1;
    held.release();
    await bot.adapter.idle();

    expect(played.sort()).toEqual(crowd.sort());
    const { busy } = wordsFor().general;
    const shown = [...world.messages.values()].map(({ text, onlyFor }) => [text, onlyFor]);
    expect(shown.sort()).toEqual(
      [
        [busy, clicker],
        [busy, typist],
        ['before', undefined],
      ].sort(),
    );
    expect(held.shed).toEqual(['slack expired', 'slack busy', 'slack busy']);
    expect([...host.problems, ...world.violations]).toEqual([]);
  },
);
