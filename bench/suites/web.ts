import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { BOARD_PATH } from '../../src/app/contract/web.ts';
import { openStore } from '../../src/store/open.ts';
import type { Store } from '../../src/store/store.ts';
import { type Message, type Person, startStandIn } from '../../test/discord/stand-in/index.ts';
import { createBot } from '../../test/support/bot.ts';
import { freePort } from '../../test/support/free-port.ts';
import { MemoryChat } from '../../test/support/memory-chat.ts';
import { Page } from '../../test/web/page.ts';
import { type Bot, startYukon } from '../load/bots.ts';
import { type Figure, percentile, type Suite } from '../report.ts';

const PLAYERS = 15;
const ROUNDS = 3;
/** For each player in each round: about as many as win a game. */
const MOVES = 40;
const IDLE_BOARDS = 2000;
const MB = 1024 * 1024;

type Discord = Awaited<ReturnType<typeof startStandIn>>;
type Channel = ReturnType<Discord['addChannel']>;

const buttonsOn = ({ components }: Message) => components.flatMap((row) => row.components);

async function answerTo(
  person: Person,
  channel: Channel,
  command: string,
  deal?: string,
): Promise<Message> {
  const interaction = person.command(channel, command, { deal });
  await interaction.acknowledged;
  while (!interaction.replies.some((reply) => buttonsOn(reply).length > 0)) await sleep(5);
  return interaction.replies.at(-1)!;
}

async function linkFor(person: Person, channel: Channel): Promise<string> {
  return buttonsOn(await answerTo(person, channel, 'yukon open'))[0]!.url!;
}

/** Gives the bot's CPU time once it has nothing left to do, such as filling its stock of deals. */
async function cpuAtRest(bot: Bot): Promise<number> {
  for (let before = -Infinity; ; await sleep(400)) {
    const { cpuMs } = await bot.usage();
    if (cpuMs - before < 8) return cpuMs;
    before = cpuMs;
  }
}

/** Five moves forward and five back, so that a round ends where it began. */
const isForward = (move: number): boolean => move % 10 < 5;

async function playInChat(person: Person, board: Message): Promise<void> {
  for (let move = 0; move < MOVES; move++) {
    const before = board.content;
    const button = buttonsOn(board).find(({ label }) =>
      label.includes(isForward(move) ? '→' : 'Undo'),
    );
    await person.click(board, button!.custom_id).acknowledged;
    while (board.content === before) await sleep(5);
    if (board.content.includes('out of date')) throw new Error('A click was not played');
  }
}

/** Connecting counts, and so does the edit of the chat's board when the player leaves. */
async function playInBrowser(link: string): Promise<void> {
  const page = await Page.open(link);
  for (let move = 0; move < MOVES; move++) {
    const { revision } = page.state.seen;
    await (isForward(move) ? page.move() : page.press('Undo'));
    if (page.state.seen.revision !== revision + 1) throw new Error('A move was not played');
  }
  await page.close();
}

async function costOfAMove(bot: Bot, discord: Discord): Promise<Figure[]> {
  const channel = discord.addChannel(discord.addGuild());
  const clickers = [];
  for (let count = 0; count < PLAYERS; count++) {
    const person = discord.addPerson();
    const board = await answerTo(person, channel, 'yukon new', '617');
    clickers.push({ person, board, link: await linkFor(person, channel) });
  }
  const spent = { chat: 0, browser: 0 };
  // The first round only warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    const start = await cpuAtRest(bot);
    await Promise.all(clickers.map(({ person, board }) => playInChat(person, board)));
    const between = await cpuAtRest(bot);
    await Promise.all(clickers.map(({ link }) => playInBrowser(link)));
    const end = await cpuAtRest(bot);
    if (round > 0) spent.chat += between - start;
    if (round > 0) spent.browser += end - between;
  }
  const each = (ms: number): string => `${(ms / (PLAYERS * ROUNDS * MOVES)).toFixed(2)} ms`;
  const ratio = spent.browser / spent.chat;
  const value = `${ratio.toFixed(2)}× (${each(spent.browser)} against ${each(spent.chat)})`;
  return [
    {
      name: 'CPU of a browser move, against a Discord click',
      value,
      target: '0.5×',
      met: ratio <= 0.5,
    },
  ];
}

async function costOfIdleBoards(bot: Bot, discord: Discord): Promise<Figure[]> {
  const channel = discord.addChannel(discord.addGuild());
  await answerTo(discord.addPerson(), channel, 'yukon table');
  const links: string[] = [];
  while (links.length < IDLE_BOARDS) {
    const people = Array.from({ length: 25 }, () => discord.addPerson());
    links.push(...(await Promise.all(people.map((person) => linkFor(person, channel)))));
  }
  const before = await bot.usage('collect');
  const pages: Page[] = [];
  for (const link of links) pages.push(await Page.open(link));
  if (pages.some(({ goodbye }) => goodbye)) throw new Error('A board was refused');
  const after = await bot.usage('collect');
  await Promise.all(pages.map((page) => page.close()));
  const [resident, heap] = [
    (after.resident - before.resident) / MB,
    (after.heap - before.heap) / MB,
  ];
  const value = `${Math.round(resident)} MB resident, ${heap.toFixed(0)} MB of heap`;
  return [
    {
      name: 'Memory that 2,000 idle boards add',
      value,
      target: '100 MB',
      met: Math.max(resident, heap) < 100,
    },
  ];
}

/** The app in this process, on a store that counts its calls. */
async function readsOfIdleBoards(): Promise<Figure[]> {
  const real = await openStore('sqlite://:memory:');
  let calls = 0;
  const store: Store = {
    ...real,
    get: (key) => (calls++, real.get(key)),
    update: (key, decide) => (calls++, real.update(key, decide)),
    updateAll: (keys, decide) => (calls++, real.updateAll(keys, decide)),
    scan: (prefix, options) => (calls++, real.scan(prefix, options)),
  };
  const { app } = await createBot({ store, boardUrl: BOARD_PATH });
  const chat = new MemoryChat(app);
  await chat.join('dealer').run('new', { deal: '617' });
  const dealt = await real.get('player:chat:dealer:space');
  let boards = 0;
  async function readsASecond(wanted: number): Promise<number> {
    for (; boards < wanted; boards++) {
      const player = chat.join(`player${boards}`, { channel: `channel${boards}` });
      await real.update(`player:chat:player${boards}:space`, () => ({
        save: dealt,
        result: undefined,
      }));
      const link = (await player.run('open')).main.buttons[0]!.id.split('#')[1];
      const session = await app.boards!.open({ link }, 'en', {
        changed: () => void ('look' in session && session.look()),
      });
      if ('ended' in session) throw new Error(session.ended);
      await session.look();
    }
    await sleep(1000);
    calls = 0;
    await sleep(3000);
    return calls / 3;
  }
  const [few, many] = [await readsASecond(1), await readsASecond(IDLE_BOARDS)];
  await app.boards!.close();
  const value = `${few.toFixed(1)} and ${many.toFixed(1)}`;
  return [
    {
      name: 'Store reads a second with 1 and with 2,000 idle boards',
      value,
      target: 'the same',
      met: many <= few + 1,
    },
  ];
}

/** Two bots on one store, with a browser on each. */
async function crossing(url: string, discord: Discord): Promise<Figure[]> {
  const channel = discord.addChannel(discord.addGuild());
  const [mover, watcher] = [discord.addPerson(), discord.addPerson()];
  await answerTo(mover, channel, 'yukon table');
  const here = await Page.open(await linkFor(mover, channel));
  const there = await Page.open(url + BOARD_PATH + new URL(await linkFor(watcher, channel)).hash);
  const waits = [];
  for (let move = 0; move < 16; move++) {
    await sleep(move * 17);
    const [start, { revision }] = [performance.now(), here.state.seen];
    await (move % 2 ? here.press('Undo') : here.move());
    while (there.state.seen.revision <= revision) await there.next(() => true);
    waits.push(performance.now() - start);
  }
  await Promise.all([here.close(), there.close()]);
  const value = `${percentile(waits, 0.5).toFixed(0)} ms, ${Math.max(...waits).toFixed(0)} ms`;
  return [
    {
      name: "A table's move reaches another replica: median, slowest",
      value,
      target: '1 s',
      met: Math.max(...waits) < 1000,
    },
  ];
}

function scriptSize(): Figure {
  const kb =
    gzipSync(readFileSync(new URL('../../dist/web-page/main.js', import.meta.url))).length / 1000;
  return {
    name: "The page's script, gzipped",
    value: `${kb.toFixed(1)} KB`,
    target: '50 KB',
    met: kb <= 50,
  };
}

export const run: Suite = async () => {
  const folder = mkdtempSync(join(tmpdir(), 'yukon-web-'));
  const closers: (() => Promise<unknown>)[] = [];
  async function start() {
    const [discord, port] = [await startStandIn({ strict: false }), await freePort()];
    const url = `http://127.0.0.1:${port}`;
    const STORE_URL = `sqlite://${join(folder, 'store')}`;
    const bot = await startYukon({
      ...discord.env,
      STORE_URL,
      PORT: String(port),
      PUBLIC_URL: url,
    });
    closers.push(bot.stop, discord.close);
    return { bot, discord, url };
  }
  try {
    const { bot, discord } = await start();
    const reads = await readsOfIdleBoards();
    const moves = await costOfAMove(bot, discord);
    const memory = await costOfIdleBoards(bot, discord);
    return [
      scriptSize(),
      ...moves,
      ...memory,
      ...reads,
      ...(await crossing((await start()).url, discord)),
    ];
  } finally {
    for (const close of closers) await close();
    rmSync(folder, { recursive: true, force: true });
  }
};
