import { expect, onTestFailed, onTestFinished, test } from 'vitest';
import { mersenneTwister } from '../../src/engine/mersenne.ts';
import { startRedis } from '../support/redis-server.ts';
import { startBalancer } from './balancer.ts';
import { KINDS, type Mishap, MISHAPS, type Transport } from './chat.ts';
import { openDiscord } from './discord.ts';
import { Fleet } from './fleet.ts';
import { Player } from './player.ts';
import { openSlack } from './slack.ts';
import { until } from './until.ts';

const REPLICAS = 2;
const PLAYERS_PER_PLATFORM = 6;
const ONE_CALL_IN = 10;
const LOG_EXCERPT = 8000;

/** Spoils calls at random while `isOn`, with each kind of mishap in turn. */
function weather(seed: number, isOn: () => boolean) {
  const random = mersenneTwister([seed]);
  const happened: Mishap[] = [];
  function mishap(): Mishap | undefined {
    if (!isOn() || random() % ONE_CALL_IN > 0) return undefined;
    happened.push(MISHAPS[happened.length % MISHAPS.length]!);
    return happened.at(-1);
  }
  return { happened, mishap };
}

async function setStage(transport: Transport) {
  // With `everysec`, Redis holds writes back while its disk is slow, and a crash then loses them.
  const redis = await startRedis(['--appendfsync', 'always']);
  const fleet = new Fleet(REPLICAS, redis.url);
  const balancer = await startBalancer(() => fleet.running.map(({ url }) => url));
  const url = transport === 'http' ? balancer.url : undefined;
  const storm = { isOn: false };
  const platforms = await Promise.all(
    [openDiscord, openSlack].map(async (open, index) => {
      const { happened, mishap } = weather(index, () => storm.isOn);
      const chat = await open({ url, mishap });
      const players = Array.from(
        { length: PLAYERS_PER_PLATFORM },
        (_, seat) =>
          new Player(chat, KINDS[seat % KINDS.length]!, index * PLAYERS_PER_PLATFORM + seat),
      );
      return { chat, players, happened };
    }),
  );
  const chats = platforms.map(({ chat }) => chat);
  onTestFailed(() => {
    for (const { chat, players } of platforms) {
      const states = players.map(({ kind, witness, told }) => [
        kind,
        witness?.steps.length,
        told.at(-1),
      ]);
      console.log(chat.name, states, chat.violations);
    }
    console.log(fleet.log.slice(-LOG_EXCERPT));
  });
  onTestFinished(async () => {
    await fleet.killAll();
    balancer.close();
    await Promise.all([redis.close(), ...chats.map((chat) => chat.close())]);
  });
  return { redis, fleet, storm, platforms, chats };
}

test.each<{ transport: Transport; kills: number }>([
  { transport: 'http', kills: 20 },
  { transport: 'sockets', kills: 4 },
])('no move is lost or played twice: $transport, $kills kills', async ({ transport, kills }) => {
  const { redis, fleet, storm, platforms, chats } = await setStage(transport);
  const everyone = platforms.flatMap(({ players }) => players);
  const findings = () => everyone.flatMap(({ witness }) => witness.findings);

  /** Stops at the first finding, since a game that has gone wrong cannot go on. */
  async function waitUntil(what: string, holds: () => boolean | Promise<boolean>) {
    await until(what, () => findings().length > 0 || holds());
    expect(findings()).toEqual([]);
  }

  /** Waits until `count` has risen for someone in each group. */
  function rises(what: string, groups: Player[][], count: (player: Player) => number) {
    const before = new Map(everyone.map((player) => [player, count(player)]));
    const hasRisen = (player: Player) => count(player) > before.get(player)!;
    return waitUntil(what, () => groups.every((group) => group.some(hasRisen)));
  }
  const eachPlatform = platforms.map(({ players }) => players);
  const eachPlayer = everyone.map((player) => [player]);
  const moves = (player: Player) => player.movesShown;
  const apologies = ({ told }: Player) => told.filter((text) => /my storage/.test(text)).length;

  await fleet.fill(chats);
  for (const player of everyone) await player.deal(fleet);
  await Promise.all(everyone.map((player) => player.type()));
  for (const chat of chats) chat.enforceDeadline();
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const playing = Promise.all(everyone.map((player) => player.play(stop.signal)));

  storm.isOn = true;
  let redisCrashes = 0;
  for (let kill = 1; kill <= kills; kill++) {
    // Each kill comes just as a move has been shown, the worst time for one that is not saved.
    await rises('both platforms show a move', eachPlatform, moves);
    await fleet.kill(kill % REPLICAS);
    await fleet.fill(chats);
    if (kill % 4 === 2) {
      await rises('a move is shown', [everyone], moves);
      await redis.stop('SIGKILL');
      await rises('both platforms say that the store is down', eachPlatform, apologies);
      await redis.start();
      redisCrashes++;
    }
    if (kill % 4 === 3 && transport === 'sockets') {
      for (const chat of chats) await until('a socket is cut', () => chat.cutSockets() > 0);
      await rises('everyone plays on new sockets', eachPlayer, moves);
    }
  }
  await waitUntil('each platform has had every mishap', () =>
    platforms.every(({ happened }) => MISHAPS.every((mishap) => happened.includes(mishap))),
  );

  storm.isOn = false;
  await rises('everyone plays again', eachPlayer, moves);
  stop.abort();
  await playing;

  // What is left after this can only have come from the append-only file.
  await Promise.all([fleet.killAll(), redis.stop('SIGKILL')]);
  await redis.start();
  await fleet.fill(chats);
  for (const { witness } of everyone) witness.nothingIsOnItsWay();
  await Promise.all(everyone.map((one) => waitUntil('a board is shown', () => one.askForBoard())));

  expect(chats.flatMap(({ violations }) => violations)).toEqual([]);
  expect(fleet.log.match(/^.*(left to fail|left uncaught|cannot be read).*$/gm)).toBeNull();
  const tallies = platforms.map(({ chat, players, happened }) => {
    const shown = KINDS.map((kind) => {
      const ofKind = players.filter((player) => player.kind === kind);
      return `${ofKind.reduce((sum, player) => sum + player.movesShown, 0)} ${kind}`;
    });
    return `${chat.name} showed ${shown.join(', ')} moves and spoiled ${happened.length} calls.`;
  });
  console.log(`Replicas killed in play: ${kills}. Redis: ${redisCrashes}.`, ...tallies);
});
