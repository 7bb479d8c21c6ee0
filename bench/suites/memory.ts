import { setTimeout as sleep } from 'node:timers/promises';
import { wordsFor } from '../../src/app/words/index.ts';
import { Crowd, HABITS } from '../load/crowd.ts';
import { megabytes, ratio, unplayed } from '../load/figures.ts';
import { gamesUnderWay, winningLines } from '../load/games.ts';
import { type House, Stage } from '../load/stage.ts';
import { answerTo, type Clicker, press } from '../load/venue.ts';
import type { Suite } from '../report.ts';

const SECONDS = { idle: 20, busy: 40 * Number(process.env.LOAD_SCALE ?? 1) };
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

export const run: Suite = async () => {
  const stage = new Stage();
  try {
    const wins = await winningLines();
    const games = gamesUnderWay(PLAYERS, wins);
    const [yardstick, house] = [await stage.idle(games), await stage.onSqlite('store')];
    const { bot, addPlayers } = house;
    const crowd = new Crowd(bot, await addPlayers(games), HABITS.playing);
    const won = wins.slice(0, SECONDS.busy / EXTRAS_EVERY_SECONDS).map((line) => line.at(-1)!);
    const winners = await addPlayers(won);

    await bot.settled();
    const started = await bot.usage();
    await sleep(SECONDS.idle * 1000);
    const [least, idle] = [await yardstick.bot.usage(), await bot.usage()];
    const [{ clicks }] = await Promise.all([
      crowd.clickFor(SECONDS.busy, CLICKS_A_SECOND),
      askForExtras(house, winners),
    ]);
    const { peakResident } = await bot.usage();
    return [
      { name: 'CPU to start and stock deals', value: `${(started.cpuMs / 1000).toFixed(1)} s` },
      { name: 'Resident memory when idle, do-nothing bot', value: megabytes(least.resident) },
      { name: 'Resident memory when idle', value: megabytes(idle.resident) },
      ratio('  against the do-nothing bot', idle.resident / least.resident, 2),
      {
        name: `Peak, from the start through ${CLICKS_A_SECOND} clicks a second`,
        value: megabytes(peakResident),
        target: `under ${megabytes(MACHINE_BYTES)}`,
        met: peakResident < MACHINE_BYTES,
      },
      unplayed('  unplayed', clicks),
    ];
  } finally {
    await stage.close();
  }
};
