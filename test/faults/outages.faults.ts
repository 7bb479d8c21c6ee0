import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from '@keyv/redis';
import { expect, onTestFailed, onTestFinished, test } from 'vitest';
import { type RedisServer, startRedis } from '../support/redis-server.ts';
import { scratchFolder } from '../support/scratch.ts';
import { DEADLINE_MS, KINDS } from './chat.ts';
import { openDiscord } from './discord.ts';
import { Fleet } from './fleet.ts';
import { Player } from './player.ts';
import { openSlack } from './slack.ts';
import { until } from './until.ts';

const APOLOGY = /can't reach my storage.*Your game is safe.*Try again/;

interface Outage {
  begin(): unknown;
  end(): unknown;
}

/** The built bot, with players a few moves into each kind of game on each platform. */
async function setStage(storeUrl: string) {
  const chats = [await openDiscord(), await openSlack()];
  const fleet = new Fleet(1, storeUrl);
  onTestFailed(() => console.log(fleet.log.slice(-8000)));
  onTestFinished(async () => {
    await fleet.killAll();
    await Promise.all(chats.map((chat) => chat.close()));
  });
  await fleet.fill(chats);
  const players = chats.flatMap((chat) => KINDS.map((kind, seed) => new Player(chat, kind, seed)));
  const everyone = (act: (player: Player) => Promise<void>) => Promise.all(players.map(act));
  await everyone(async (player) => {
    await player.deal(fleet);
    await player.type();
    for (let moves = 0; moves < 2; moves++) await playMove(player);
  });
  for (const chat of chats) chat.enforceDeadline();

  async function survive(outage: Outage): Promise<void> {
    await outage.begin();
    await everyone(async (player) => {
      const [moves, told, pressedAt] = [player.movesShown, player.told.length, performance.now()];
      expect(await player.press()).toBe(true);
      await until('the player is told', () => player.told.slice(told).some((t) => APOLOGY.test(t)));
      expect(performance.now() - pressedAt).toBeLessThan(DEADLINE_MS.real);
      expect(player.movesShown).toBe(moves);
    });
    await outage.end();
    await everyone(playMove);
  }

  /** Once is enough, and Discord makes a bot wait 5 s between logins. */
  async function restartAndCompare(): Promise<void> {
    await fleet.killAll();
    await fleet.fill(chats);
    for (const { witness } of players) witness.nothingIsOnItsWay();
    await everyone((player) => until('a board is shown', () => player.askForBoard()));
    expect(players.flatMap(({ witness }) => witness.findings)).toEqual([]);
    expect(chats.flatMap(({ violations }) => violations)).toEqual([]);
  }
  return { fleet, survive, restartAndCompare };
}

async function playMove(player: Player): Promise<void> {
  const before = player.movesShown;
  void player.press();
  await until('one press shows a move', () => player.movesShown > before);
}

async function limitMemory({ url }: RedisServer, bytes: number): Promise<void> {
  const client = await createClient({ url }).connect();
  await client.configSet('maxmemory', String(bytes));
  client.destroy();
}

function outagesOf(redis: RedisServer): Outage[] {
  return [
    { begin: redis.stop, end: redis.start },
    { begin: () => redis.signal('SIGSTOP'), end: () => redis.signal('SIGCONT') },
    { begin: () => limitMemory(redis, 1), end: () => limitMemory(redis, 0) },
  ];
}

test('players are told in time that Redis is down, does not answer, or is full', async () => {
  const redis = await startRedis();
  onTestFinished(redis.close);
  const { survive, restartAndCompare } = await setStage(redis.url);
  for (const outage of outagesOf(redis)) await survive(outage);
  await restartAndCompare();
});

test.runIf(existsSync('/usr/bin/prlimit'))(
  "players are told in time that SQLite's disk is full",
  async () => {
    const { fleet, survive, restartAndCompare } = await setStage(
      `sqlite://${join(scratchFolder(), 'yukon.sqlite')}`,
    );
    const limitFiles = (bytes: number | 'unlimited') =>
      execFileSync('prlimit', [`--pid=${fleet.running[0]!.child.pid}`, `--fsize=${bytes}:`]);
    // Less than a page, so that even an emptied log takes only part of a write.
    await survive({ begin: () => limitFiles(1000), end: () => limitFiles('unlimited') });
    await restartAndCompare();
  },
);
