import { setTimeout as sleep } from 'node:timers/promises';
import { wordsFor } from '../../src/app/words/index.ts';
import type { Bot } from '../load/bots.ts';
import { Crowd, HABITS } from '../load/crowd.ts';
import { megabytes, ratio, unplayed } from '../load/figures.ts';
import { gamesUnderWay, winningLines } from '../load/games.ts';
import { type House, Stage } from '../load/stage.ts';
import { answerTo, type Clicker, press } from '../load/venue.ts';
import type { Figure, Suite } from '../report.ts';

/** Threads end after 30 idle seconds. */
const SECONDS = { idle: 35, busy: 30 * Number(process.env.LOAD_SCALE ?? 1) };
const CLICKS_A_SECOND = 20;
const PLAYERS = 1000;
const EXTRAS_EVERY_SECONDS = 5;
const MACHINE_BYTES = 256e6;
const { buttons } = wordsFor();

/** What wakes the bot's other threads: a new deal, a hint, a daily and a replay. */
async function askForExtras({ venue }: House, winners: readonly Clicker[]): Promise<void> {
  for (const winner of winners) {
    const pause = sleep(EXTRAS_EVERY_SECONDS * 1000);
    await press(await venue.ask('yukon new'), buttons.hint).acknowledged;
    await venue.ask('yukon daily');
    const replay = await answerTo(press(winner, buttons.replay));
    if (!replay?.attachments[0]?.filename.endsWith('.gif')) throw new Error('No replay was made');
    await pause;
  }
}

async function idle(title: string, bot: Bot, yardstick: Bot): Promise<[Figure, ratio: number]> {
  const [own, least] = [(await bot.usage()).resident, (await yardstick.usage()).resident];
  const value = `${megabytes(own)} and ${megabytes(least)}`;
  return [{ name: `${title}, and the do-nothing bot`, value }, own / least];
}

export const run: Suite = async () => {
  const stage = new Stage();
  try {
    const wins = await winningLines();
    const games = gamesUnderWay(PLAYERS, wins);
    // One of each is left alone, so that a single wait serves both idle figures.
    const unused = { yukon: await stage.onSqlite('unused'), yardstick: await stage.idle(games) };
    const [yukon, yardstick] = [await stage.onSqlite('used'), await stage.idle(games)];
    const crowd = new Crowd(yukon.bot, await yukon.addPlayers(games), HABITS.playing);
    const lookers = new Crowd(yardstick.bot, await yardstick.addPlayers(games), HABITS.looking);
    const won = wins.slice(0, SECONDS.busy / EXTRAS_EVERY_SECONDS).map((line) => line.at(-1)!);
    const winners = await yukon.addPlayers(won);

    await unused.yukon.bot.settled();
    const { cpuMs } = await unused.yukon.bot.usage();
    await yukon.bot.settled();
    const [{ clicks }] = await Promise.all([
      crowd.clickFor(SECONDS.busy, CLICKS_A_SECOND),
      lookers.clickFor(SECONDS.busy, CLICKS_A_SECOND),
      askForExtras(yukon, winners),
    ]);
    await sleep(SECONDS.idle * 1000);
    const { peakResident } = await yukon.bot.usage();
    const [started, times] = await idle('Idle', unused.yukon.bot, unused.yardstick.bot);
    const [played] = await idle('Idle after those clicks', yukon.bot, yardstick.bot);
    return [
      { name: 'CPU to start and stock deals', value: `${(cpuMs / 1000).toFixed(1)} s` },
      started,
      ratio('  against that bot', times, 2),
      {
        name: `Peak, through ${CLICKS_A_SECOND} clicks a second for ${SECONDS.busy} s`,
        value: megabytes(peakResident),
        target: `under ${megabytes(MACHINE_BYTES)}`,
        met: peakResident < MACHINE_BYTES,
      },
      unplayed('  unplayed', clicks),
      played,
    ];
  } finally {
    await stage.close();
  }
};
