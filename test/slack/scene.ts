import { expect, onTestFinished, vi } from 'vitest';
import type { Host } from '../../adapters/common/adapter.ts';
import type { Timer } from '../../adapters/slack/timer.ts';
import type { App, Conversation, Request } from '../../src/app/contract/app.ts';
import type { Scene } from '../../src/app/contract/picture.ts';
import type { View } from '../../src/app/contract/view.ts';
import { recordsOf } from '../../src/app/core/services.ts';
import { openStore } from '../../src/store/open.ts';
import type { Store } from '../../src/store/store.ts';
import { type BotOptions, SPEED, startAdapter } from './bot.ts';
import { startStandIn } from './stand-in/index.ts';
import { buttonsOf } from './stand-in/reading.ts';
import { HOME, type Message } from './stand-in/world.ts';

export const PLACE = { platform: 'slack', space: HOME.team, channel: HOME.channel };
export const SOCKET: BotOptions = { mode: 'socket', hosted: false };
export const HOSTED: BotOptions = { mode: 'http', hosted: true };
export const OAUTH: BotOptions = { mode: 'oauth', hosted: true, secret: 'a secret for tests' };

export function sceneAt(moves: number): Scene {
  const columns = Array.from({ length: 7 }, (_, index) => ({ hidden: index, up: [index * 5] }));
  const board = { columns, home: { C: 0, D: 0, H: 0, S: 0 } };
  return { board, deck: 'classic', title: 'Deal 1', detail: `${moves} moves` };
}

export function boardView(moves: number): View {
  return {
    lines: [[`Move ${moves}`]],
    picture: {
      drawing: { kind: 'board', scene: sceneAt(moves) },
      alt: 'Seven columns',
      text: [[{ code: '1  A♣' }], [{ code: '2  2♦' }]],
    },
    controls: [[{ id: `move:${moves}`, label: 'A♣ → home', style: 'move' }]],
    sequence: moves,
  };
}

/** Like a daily post: the same picture under changing words, and no sequence. */
export const dailyView = (text: string): View => ({
  ...boardView(0),
  lines: [[text]],
  sequence: undefined,
});

export const note = (text: string): View => ({ lines: [[text]] });

export const until = (check: () => unknown) => vi.waitFor(check, { timeout: 30_000, interval: 5 });

export function gate(): { opened: Promise<void>; open: () => void } {
  let open!: () => void;
  return { opened: new Promise((resolve) => (open = resolve)), open };
}

type Script<T> = (conversation: Conversation, request: Request) => Promise<T>;

/** A stand-in, and a host whose app does what the test says. The test's end closes them. */
export async function setStage() {
  const slack = await startStandIn();
  slack.delivery.deadlineMs = 30_000;
  slack.world.now = () => performance.now() * SPEED;
  const store = await openStore('sqlite://:memory:');
  const clock = { now: Date.UTC(2030, 0, 1) };
  const requests: Request[] = [];
  const presence: unknown[][] = [];
  const logs: string[] = [];
  const scripts: Script<unknown>[] = [];
  const app = {
    async handle(request: Request, conversation: Conversation) {
      requests.push(request);
      await scripts
        .shift()?.(conversation, request)
        .catch(() => undefined);
    },
    setPresence: async (...args: unknown[]) => void presence.push(args),
    attach() {},
  } as unknown as App;
  const write = ({ err, ...fields }: any, message: string) =>
    void logs.push(`${message} ${JSON.stringify({ ...fields, err })} ${err?.stack ?? ''}`);
  const log = { debug: write, info: write, warn: write, error: write };
  const host: Host & { store: Store } = {
    app,
    store,
    records: recordsOf(store, log),
    log,
    now: () => clock.now,
  };
  const bots: { close(): Promise<void> }[] = [];

  onTestFinished(async () => {
    await Promise.all(bots.map((bot) => bot.close()));
    await slack.close();
    await store.close();
    expect(slack.world.violations).toEqual([]);
    expect(logs.join('\n')).not.toMatch(/xoxb-|xapp-|\/respond\//);
  });

  async function launch(options: BotOptions, timer?: Timer) {
    const bot = await startAdapter(slack, host, options, timer);
    bots.push(bot);
    const run = async <T>(
      envelope: Parameters<typeof bot.act>[0],
      script: Script<T>,
      act = bot.act,
    ) => {
      let result!: Promise<T>;
      scripts.push((conversation, request) => (result = script(conversation, request)));
      await act(envelope);
      return result;
    };
    return {
      ...bot,
      run,
      /** Types a command, and returns what the script makes of it. */
      command: <T>(script: Script<T>, { user = HOME.ann, channel = HOME.channel } = {}) =>
        run(slack.payloads.command(user, 'board', channel), script),
      click: <T>(message: Message, script: Script<T>, user = HOME.ann) =>
        run(slack.payloads.click(user, message, buttonsOf(message)[0]!.id), script),
      /** A click that does not wait for the picture. */
      tap: <T>(message: Message, script: Script<T>) =>
        run(
          slack.payloads.click(HOME.ann, message, buttonsOf(message)[0]!.id),
          script,
          bot.answered,
        ),
    };
  }

  return {
    ...slack,
    host,
    clock,
    requests,
    presence,
    logs,
    scripts,
    launch,
    messages: () => [...slack.world.messages.values()],
    last: () => [...slack.world.messages.values()].at(-1)!,
    count: (target: string) => slack.calls.filter((call) => call === target).length,
    async stored(prefix: string) {
      const entries = [];
      for await (const entry of store.scan(prefix)) entries.push(entry);
      return entries;
    },
  };
}

/** `setStage`, with one bot running. */
export async function withBot(options: BotOptions) {
  const stage = await setStage();
  return { ...stage, bot: await stage.launch(options) };
}
