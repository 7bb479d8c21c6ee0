import { monitorEventLoopDelay } from 'node:perf_hooks';
import { GAMES_KEPT } from '../../src/app/casual/earlier-games.ts';
import { MAX_TURNS } from '../../src/engine/history.ts';
import type { Bot } from '../load/bots.ts';
import { type Click, Crowd, HABITS, type Spell } from '../load/crowd.ts';
import { ms, number, ratio, unplayed } from '../load/figures.ts';
import { gamesAtTheCap, gamesUnderWay, newGames, winningLines } from '../load/games.ts';
import { collectOwnHeap, type House, Stage } from '../load/stage.ts';
import type { Clicker } from '../load/venue.ts';
import { type Figure, percentile, type Suite } from '../report.ts';

// LOAD_SCALE=0.2 gives a quick, rough run. LOAD_PROFILE=FOLDER saves Yukon's CPU profiles there.
const SCALE = Number(process.env.LOAD_SCALE ?? 1);
const SECONDS = { spell: SCALE / 2, steady: 60 * SCALE, onRedis: 10 * SCALE };
/** Clicks are sent as fast as each bot answers them, until its code has been compiled. */
const WARM_UP = { seconds: 7 * SCALE, players: 8 };
/** At the most that a click may cost, this takes about half a core. */
const STEADY_CLICKS_A_SECOND = 100;
const ROUNDS = 16;
const PLAYERS = { many: 10_000, some: 1000, few: 100 };
const DAILY_CHANNELS = 10;
const MB = 1e6;

const clicksIn = (spells: readonly Spell[]) => spells.flatMap(({ clicks }) => clicks);
const cpuEach = (spells: readonly Spell[]) =>
  spells.reduce((sum, { cpuMs }) => sum + cpuMs, 0) / clicksIn(spells).length;

/** Dailies and tables are started by their commands, so their records are the app's own. */
async function gather(count: number, ask: (index: number) => Promise<Clicker>): Promise<Clicker[]> {
  const clickers: Clicker[] = [];
  while (clickers.length < count) clickers.push(await ask(clickers.length));
  return clickers;
}

async function crowdsOf(
  { bot, venue, addPlayers }: House,
  games: Parameters<House['addPlayers']>[0],
) {
  const channels = Array.from({ length: DAILY_CHANNELS }, venue.newChannel);
  const daily = (index: number) => venue.ask('yukon daily', {}, channels[index % DAILY_CHANNELS]);
  const table = () => venue.ask('yukon table', { difficulty: 'any' }, venue.newChannel());
  return {
    casual: new Crowd(bot, await addPlayers(games), HABITS.playing),
    fresh: new Crowd(bot, await addPlayers(newGames(PLAYERS.few), games), HABITS.moveThenUndo),
    capped: new Crowd(
      bot,
      await addPlayers(gamesAtTheCap(PLAYERS.few), games),
      HABITS.undoThenMove,
    ),
    daily: new Crowd(bot, await gather(PLAYERS.few, daily), HABITS.playing),
    table: new Crowd(bot, await gather(PLAYERS.few, table), HABITS.playing),
  };
}

/** Short spells in turn, so that whatever else the machine does falls on each alike. */
async function inTurns<Name extends string>(
  crowds: Record<Name, Crowd>,
): Promise<Record<Name, Spell[]>> {
  const spells = {} as Record<Name, Spell[]>;
  for (let round = 0; round < ROUNDS; round++) {
    for (const name in crowds)
      (spells[name] ??= []).push(await crowds[name].clickFor(SECONDS.spell));
  }
  return spells;
}

async function cost(
  crowds: Record<'idle' | 'casual' | 'daily' | 'table' | 'small' | 'fresh' | 'capped', Crowd>,
  pictureBytes: number,
): Promise<Figure[]> {
  const spells = await inTurns(crowds);
  const cpu = (name: keyof typeof crowds) => cpuEach(spells[name]);
  const games = (players: number) => `${number(players * GAMES_KEPT)} stored games`;
  const kB = (pictureBytes / 1000).toFixed(0);
  return [
    { name: `CPU a click, do-nothing bot with a ${kB} kB PNG`, value: ms(cpu('idle')) },
    ...(['casual', 'daily', 'table'] as const).flatMap((kind) => [
      { name: `CPU a click, ${kind} game`, value: ms(cpu(kind)) },
      ratio('  against the do-nothing bot', cpu(kind) / cpu('idle'), 2.5),
    ]),
    ratio(
      `${games(PLAYERS.many)} against ${games(PLAYERS.some)}`,
      cpu('casual') / cpu('small'),
      1.2,
    ),
    ratio(
      `A game of ${number(MAX_TURNS)} moves against a new one`,
      cpu('capped') / cpu('fresh'),
      3,
    ),
    unplayed('Clicks unplayed', clicksIn(Object.values(spells).flat())),
  ];
}

function waits(title: string, clicks: readonly Click[]): Figure[] {
  const waitsMs = clicks.map(({ fate, waitMs }) => (fate === 'played' ? waitMs : Infinity));
  const p99 = percentile(waitsMs, 0.99);
  return [
    { name: `${title}: median answer`, value: ms(percentile(waitsMs, 0.5), 1) },
    { name: '  99th percentile', value: ms(p99, 1), target: 'under 100 ms', met: p99 < 100 },
    { name: '  slowest', value: ms(percentile(waitsMs, 1), 1) },
    unplayed('  unplayed', clicks),
  ];
}

async function steadiness(bot: Bot, crowd: Crowd): Promise<Figure[]> {
  const before = await bot.usage('collect');
  collectOwnHeap();
  const ownPauses = monitorEventLoopDelay();
  ownPauses.enable();
  const { clicks } = await crowd.clickFor(SECONDS.steady, STEADY_CLICKS_A_SECOND);
  ownPauses.disable();
  const after = await bot.usage('collect');
  const change = (measure: 'heap' | 'resident', name: string): Figure => ({
    name: `  ${name} before and after`,
    value: `${(before[measure] / MB).toFixed(1)} and ${(after[measure] / MB).toFixed(1)} MB`,
    target: 'under 10% more',
    met: after[measure] < before[measure] * 1.1,
  });
  return [
    ...waits(`${STEADY_CLICKS_A_SECOND} clicks a second for ${SECONDS.steady} s`, clicks),
    { name: '  longest pause of the process that clicks', value: ms(ownPauses.max / 1e6, 1) },
    {
      name: '  most resident memory since the start',
      value: `${(after.peakResident / MB).toFixed(0)} MB`,
      target: 'under 400 MB',
      met: after.peakResident < 400 * MB,
    },
    change('resident', 'resident memory'),
    change('heap', 'live heap'),
  ];
}

async function steadinessOnRedis(crowd: Crowd | undefined): Promise<Figure[]> {
  if (!crowd) return [{ name: 'The same on Redis', value: 'skipped: no redis-server on the PATH' }];
  await crowd.flatOut(WARM_UP.seconds / 2, WARM_UP.players);
  const spell = await crowd.clickFor(SECONDS.onRedis, STEADY_CLICKS_A_SECOND);
  return [
    ...waits(`The same on Redis for ${SECONDS.onRedis} s`, spell.clicks),
    { name: "  CPU a click, without Redis's own", value: ms(cpuEach([spell])) },
  ];
}

export const run: Suite = async () => {
  const stage = new Stage();
  try {
    // First, so that they stock their deals while the games are being made.
    const big = await stage.onSqlite('big');
    const small = await stage.onSqlite('small');
    const redis = await stage.onRedis();
    const games = gamesUnderWay(PLAYERS.many, await winningLines());
    const some = games.slice(0, PLAYERS.some);
    const idle = await stage.idle(games);
    const crowds = {
      idle: new Crowd(idle.bot, await idle.addPlayers(some), HABITS.looking),
      small: new Crowd(small.bot, await small.addPlayers(some), HABITS.playing),
      ...(await crowdsOf(big, games)),
    };
    const onRedis = redis && new Crowd(redis.bot, await redis.addPlayers(some), HABITS.playing);
    await Promise.all([big, small, redis].map((house) => house?.bot.settled()));

    const { seconds, players } = WARM_UP;
    for (const name of ['idle', 'small', 'casual'] as const)
      await crowds[name].flatOut(seconds, players);
    for (const name of ['daily', 'table'] as const)
      await crowds[name].flatOut(seconds / 3, players);
    collectOwnHeap();
    return [
      ...(await cost(crowds, idle.pictureBytes)),
      ...(await steadiness(big.bot, crowds.casual)),
      ...(await steadinessOnRedis(onRedis)),
    ];
  } finally {
    await stage.close();
  }
};
