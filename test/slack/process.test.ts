import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startBot } from '../support/bot-process.ts';
import { scratchFolder } from '../support/scratch.ts';
import { until } from './scene.ts';
import { startStandIn } from './stand-in/index.ts';
import { buttonsOf, imageBlockOf, textOf } from './stand-in/reading.ts';
import { HOME } from './stand-in/world.ts';

test('a board outlives kill -9, and SIGTERM lets a click finish', async () => {
  const slack = await startStandIn();
  onTestFinished(() => slack.close());
  const { world, delivery, payloads } = slack;
  delivery.deadlineMs = 30_000;
  const env = { ...slack.env('socket'), STORE_URL: `sqlite://${join(scratchFolder(), 'db')}` };
  async function launch() {
    const bot = await startBot({ env });
    onTestFinished(async () => void (await bot.stop('SIGKILL')));
    return bot;
  }

  const first = await launch();
  await delivery.send(payloads.command(HOME.ann, 'new 617'));
  await until(() => expect(world.messages.size).toBe(1));
  const board = world.seenBy(HOME.ann)[0]!;
  const move = () => delivery.send(payloads.click(HOME.ann, board, buttonsOf(board)[0]!.id));
  await move();
  await until(() => expect(slack.calls).toContain('files.delete'));
  await first.stop('SIGKILL');
  await until(() => expect(delivery.connections).toBe(0));

  const second = await launch();
  world.processingMs = 500;
  await move();
  const { code, stderr } = await second.stop('SIGTERM');
  expect(code).toBe(0);
  expect(textOf(board)).toContain('2 moves');
  expect([...world.files.keys()]).toEqual([imageBlockOf(board).slack_file.id]);
  expect(stderr).not.toMatch(/xoxb-|xapp-/);
  expect(world.violations).toEqual([]);
});
