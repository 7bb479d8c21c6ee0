import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, vi } from 'vitest';
import type { Env, Host } from '../../adapters/common/adapter.ts';
import type { Timing } from '../../adapters/discord/timing.ts';
import { warmUp } from '../../render/index.ts';
import type { App, Conversation, Request } from '../../src/app/contract/app.ts';
import type { View } from '../../src/app/contract/view.ts';
import { recordsOf } from '../../src/app/core/services.ts';
import { openStore } from '../../src/store/open.ts';
import type { Store } from '../../src/store/store.ts';
import { connect, type Mode } from './connect.ts';
import { startStandIn, type Behaviour, type Interaction } from './stand-in/index.ts';

/** How much faster than real time the adapter's pauses pass. */
const SPEED = 100;

export const text = (line: string): View => ({ lines: [[line]] });

/** A view with a picture and a button. */
export function board(title: string, sequence?: number): View {
  const card = { title, figures: [], calendarTitle: '', calendar: [] };
  return {
    lines: [[title]],
    picture: { drawing: { kind: 'stats', card }, alt: `${title} alt`, text: [[`${title} text`]] },
    controls: [[{ id: 'go', label: 'Go' }]],
    sequence,
  };
}

export function until(condition: () => unknown): Promise<unknown> {
  return vi.waitUntil(condition, { timeout: 30_000, interval: 5 });
}

type Script<Result> = (conversation: Conversation, request: Request) => Promise<Result>;

/**
 * A stand-in with one server, and a host whose app does whatever a test scripts. Its deadline is
 * long, so that a busy machine fails no test. Those that are about the deadline set the real one.
 */
export async function setUp(behaviour: Partial<Behaviour> = {}, delays: Partial<Timing> = {}) {
  warmUp();
  const clock = { now: Date.UTC(2026, 0, 1) };
  const discord = await startStandIn({ now: () => clock.now, deadlineMs: 30_000, ...behaviour });
  const guild = discord.addGuild();
  const channel = discord.addChannel(guild);
  const ann = discord.addPerson({ admin: true, name: 'Ann' });
  const store = await openStore('sqlite://:memory:');
  const logged: { level: string; message: string; fields: object }[] = [];
  const logAt = (level: string) => (fields: object, message: string) =>
    void logged.push({ level, message, fields });
  const presence: { space: string; present: boolean }[] = [];
  const scripts: Script<void>[] = [];
  const app: App = {
    handle: async (request, conversation) => scripts.shift()?.(conversation, request),
    suggest: async () => [],
    setPresence: async (_platform, space, present) => void presence.push({ space, present }),
    greet: async () => {},
    moveChannel: async () => {},
    home: async () => ({ lines: [] }),
    attach: () => undefined,
    tick: async () => undefined,
  };
  const log = {
    debug: logAt('debug'),
    info: logAt('info'),
    warn: logAt('warn'),
    error: logAt('error'),
  };
  const exits: string[] = [];
  const exit = ({ message }: Error) => void exits.push(message);
  const host: Host & { store: Store } = {
    app,
    store,
    records: recordsOf(store, log),
    log,
    now: () => clock.now,
    exit,
  };
  const timing: Partial<Timing> = {
    async sleep(ms, signal) {
      const end = clock.now + ms;
      await sleep(ms / SPEED, undefined, { signal });
      clock.now = Math.max(clock.now, end);
    },
    ...delays,
  };
  const closers: (() => Promise<void>)[] = [];

  onTestFinished(async () => {
    for (const close of closers) await close();
    await discord.close();
    await store.close();
    expect(discord.world.violations).toEqual([]);
    if (discord.behaviour.omitted.length > 0) return;
    expect(logged.filter(({ message }) => message.includes('could not read'))).toEqual([]);
  });

  async function open(mode: Mode = 'gateway', env?: Env) {
    const { adapter, close } = await connect(discord, host, mode, env, timing);
    closers.push(close);
    return adapter;
  }

  async function start(mode?: Mode, env?: Env) {
    const adapter = await open(mode, env);
    await adapter.start();
    return adapter;
  }

  /** Has the app answer the next request with `script`, and gives the script's outcome. */
  function answer<Result>(script: Script<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      scripts.push((...request) => script(...request).then(resolve, reject));
    });
  }

  /** Runs `script` for an interaction that has just been sent. */
  async function play<Result>(
    interaction: Interaction,
    script: (
      conversation: Conversation,
      request: Request,
      deferred: Promise<unknown>,
    ) => Promise<Result>,
  ) {
    const result = await answer((...request) => script(...request, interaction.acknowledged));
    expect(await interaction.acknowledged).toBe(true);
    return { ...interaction, result };
  }

  /** A message with a board on it, to click on. */
  async function showBoard(audience: 'public' | 'private' = 'public') {
    const command = ann.command(channel, 'yukon board');
    await play(command, (conversation) => conversation.reply(board('first'), audience));
    return command.replies.at(-1)!;
  }

  const place = { platform: 'discord', space: guild, channel: channel.id };
  return {
    discord,
    guild,
    channel,
    place,
    ann,
    host,
    clock,
    logged,
    exits,
    presence,
    open,
    start,
    answer,
    play,
    showBoard,
  };
}
