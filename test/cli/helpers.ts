import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { startStandIn as startDiscord } from '../discord/stand-in/index.ts';
import { startStandIn as startSlack } from '../slack/stand-in/index.ts';
import { startBot, type Launch, type Outcome } from '../support/bot-process.ts';
import { scratchFolder } from '../support/scratch.ts';

export function folderWith(files: Record<string, string | Buffer>): string {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** The command failed with one line, and no stack trace. */
export function expectRefusal({ code, stderr }: Outcome, cause: string | RegExp): void {
  expect(stderr).toMatch(cause);
  expect(stderr).toMatch(/^.+\n$/);
  expect(code).toBe(1);
}

export async function runningBot(launch?: Launch) {
  const bot = await startBot(launch);
  onTestFinished(async () => void (await bot.stop('SIGKILL')));
  return bot;
}

/** Some other program's web server. Returns its port. */
export async function otherServer(answer: RequestListener = (_, response) => response.end('Hi')) {
  const server = createServer(answer);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return String((server.address() as AddressInfo).port);
}

export async function standIns() {
  const discord = await startDiscord({ deadlineMs: 30_000 });
  const slack = await startSlack({ rateLimits: false });
  slack.delivery.deadlineMs = 30_000;
  onTestFinished(async () => void (await Promise.all([discord.close(), slack.close()])));
  return { discord, slack, env: { ...discord.env, ...slack.env('socket') } };
}
