import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { HOME } from '../slack/stand-in/world.ts';
import { runYukon, yukonCommand } from '../support/bot-process.ts';
import { folderWith, runningBot, standIns } from './helpers.ts';

const HIDE_BINARY = `
  const load = process.dlopen;
  process.dlopen = (module, file, ...rest) => {
    if (/node_modules.canvas/.test(file)) throw new Error('No binary');
    return load(module, file, ...rest);
  };`;

function withoutCanvas() {
  const cwd = folderWith({ 'hide.cjs': HIDE_BINARY });
  return { cwd, command: yukonCommand('--require', join(cwd, 'hide.cjs')) };
}

const eventually = <T>(check: () => T) => vi.waitFor(check, 30_000);

test('without a binary for node-canvas, both platforms play with text boards', async () => {
  const { discord, slack, env } = await standIns();
  const channel = discord.addChannel(discord.addGuild());
  const ann = discord.addPerson();
  const bot = await runningBot({ ...withoutCanvas(), env });

  const board = () => discord.visibleTo(ann)[0]!;
  ann.command(channel, 'yukon new', { deal: '1' });
  await eventually(() => expect(board().content).toMatch(/5♣/));
  const opening = board().content;
  const buttons = board().components.flatMap((row) => row.components);
  ann.click(board(), buttons.find(({ label }) => label.includes('→'))!.custom_id);
  await eventually(() => expect(board().content).not.toBe(opening));
  expect(board().attachments).toEqual([]);

  await slack.delivery.send(slack.payloads.command(HOME.ann, 'new 1'));
  await eventually(() => expect(JSON.stringify(slack.world.seenBy(HOME.ann))).toMatch(/5♣/));
  const { stderr, code } = await bot.stop();
  expect(stderr.match(/"level":"(warn|error)".*/g)).toEqual([
    expect.stringContaining('Boards are sent as text, because node-canvas does not load'),
  ]);
  expect(code).toBe(0);
});

test('doctor says why there are no pictures', async () => {
  const { stdout } = await runYukon(['doctor'], withoutCanvas());
  expect(stdout).toMatch(/^FAIL +Pictures: .* node-canvas does not load/m);
});
