import { FEW } from '../../adapters/common/admission.ts';
import { GAMES_KEPT } from '../../src/app/casual/earlier-games.ts';
import type { Yukon } from '../load/bots.ts';
import { type Click, Crowd, HABITS } from '../load/crowd.ts';
import { ms, noneOf, number, withFate } from '../load/figures.ts';
import { browserFlood } from '../load/flood.ts';
import { gamesUnderWay, winningLines } from '../load/games.ts';
import { hintFlood, newGameRush, puzzleRush, replayRush } from '../load/rushes.ts';
import { collectOwnHeap, Stage } from '../load/stage.ts';
import type { Figure, Suite } from '../report.ts';

const SECONDS = { warmUp: 7, capacity: 6, twice: 10, fivefold: 5, recovery: 4, frozen: 4 };
/** So many that nobody's turn comes round while they are still waiting for an answer. */
const PLAYERS = 8000;
/** An answer as quick as this shows that the bot has recovered. */
const PROMPT_MS = 250;
const MOST_LOG_LINES = 50;

interface Rig {
  readonly bot: Yukon;
  readonly crowd: Crowd;
  readonly capacity: number;
}

/** The share of capacity that was played in each of so many seconds. */
function sharesPlayed(clicks: Click[], seconds: number, capacity: number): number[] {
  const times = withFate(clicks, 'played').map(({ dueMs, waitMs }) => (dueMs + waitMs) / 1000);
  const inSecond = (second: number) => times.filter((time) => Math.floor(time) === second).length;
  return Array.from({ length: seconds }, (_, second) => inSecond(second) / capacity);
}

function played(title: string, shares: number[]): Figure[] {
  const percent = (share: number) => `${(share * 100).toFixed(0)}%`;
  const worst = Math.min(...shares);
  const mean = shares.reduce((sum, share) => sum + share) / shares.length;
  return [
    { name: `${title} for ${shares.length} s: share of it played`, value: percent(mean) },
    {
      name: '  in the worst second',
      value: percent(worst),
      target: 'more than 0',
      met: worst > 0,
    },
  ];
}

/** The time from `fromMs` to the last click that was not played promptly. */
function recovery(clicks: Click[], fromMs: number): Figure {
  const last = clicks.findLast(({ fate, waitMs }) => fate !== 'played' || waitMs > PROMPT_MS);
  const seconds = Math.max(0, (last?.dueMs ?? 0) - fromMs) / 1000;
  const name = '  then at half capacity, recovered after';
  return { name, value: `${seconds.toFixed(1)} s`, target: 'within 3 s', met: seconds <= 3 };
}

async function twice({ bot, crowd, capacity }: Rig): Promise<Figure[]> {
  const clicks = await crowd.clickAt(
    [SECONDS.twice, 2 * capacity],
    [SECONDS.recovery, capacity / 2],
  );
  const busy = withFate(clicks, 'busy');
  const counted = await bot.shed('discord', 'busy');
  return [
    ...played('Twice capacity', sharesPlayed(clicks, SECONDS.twice, capacity)),
    {
      name: '  told "busy", and the count in the metrics',
      value: `${number(busy.length)} and ${number(counted)}`,
      target: 'the same',
      met: counted === busy.length,
    },
    { name: '  slowest "busy"', value: ms(Math.max(...busy.map(({ waitMs }) => waitMs)), 0) },
    noneOf('  unanswered', withFate(clicks, 'lost').length, clicks.length),
    recovery(clicks, SECONDS.twice * 1000),
  ];
}

async function fivefold({ bot, crowd, capacity }: Rig): Promise<Figure[]> {
  const [linesBefore, seconds] = [bot.logLines().length, SECONDS.fivefold];
  const clicks = await crowd.clickAt([seconds, 5 * capacity], [SECONDS.recovery, capacity / 2]);
  const lost = withFate(clicks, 'lost').length;
  const lines = bot.logLines().length - linesBefore;
  return [
    ...played('Five times capacity', sharesPlayed(clicks, seconds, capacity)),
    { name: '  unanswered', value: `${number(lost)} of ${number(clicks.length)}` },
    recovery(clicks, seconds * 1000),
    {
      name: '  log lines',
      value: number(lines),
      target: `at most ${MOST_LOG_LINES}`,
      met: lines <= MOST_LOG_LINES,
    },
  ];
}

/** A bot that keeps up with its refusals lets nothing expire, so this one is stopped for a while. */
async function frozen({ bot, crowd, capacity }: Rig): Promise<Figure[]> {
  const before = await bot.shed('discord', 'expired');
  const [clicks] = await Promise.all([
    crowd.clickAt([SECONDS.frozen + SECONDS.recovery, capacity / 2]),
    bot.freeze(SECONDS.frozen * 1000),
  ]);
  const dropped = (await bot.shed('discord', 'expired')) - before;
  const lost = withFate(clicks, 'lost').length;
  return [
    {
      name: `Frozen for ${SECONDS.frozen} s: clicks unanswered, and dropped as expired`,
      value: `${number(lost)} and ${number(dropped)}`,
    },
    recovery(clicks, SECONDS.frozen * 1000),
  ];
}

export const run: Suite = async () => {
  const stage = new Stage();
  try {
    const house = await stage.onSqlite('store', { hasWeb: true });
    const { bot } = house;
    const wins = await winningLines();
    const crowd = new Crowd(
      bot,
      await house.addPlayers(gamesUnderWay(PLAYERS, wins)),
      HABITS.playing,
    );
    await crowd.flatOut(SECONDS.warmUp, FEW);
    await bot.settled();
    collectOwnHeap();
    const capacity = await crowd.flatOut(SECONDS.capacity, FEW);
    const rig = { bot, crowd, capacity };
    return [
      {
        name: `Capacity, with ${GAMES_KEPT} games a player`,
        value: `${number(capacity)} clicks a second`,
      },
      ...(await twice(rig)),
      ...(await fivefold(rig)),
      ...(await frozen(rig)),
      ...(await browserFlood(house)),
      ...(await newGameRush(house)),
      ...(await puzzleRush(house)),
      ...(await hintFlood(house)),
      ...(await replayRush(house, wins)),
    ];
  } finally {
    await stage.close();
  }
};
