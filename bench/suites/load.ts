import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { MAX_TURNS } from '../../src/engine/history.ts';
import { CLICKS_A_SECOND, type Crowd, type Spell } from '../load/crowd.ts';
import { GAMES, MANY_GAMES, setStage, type Stage } from '../load/stage.ts';
import { type Figure, percentile, type Suite } from '../report.ts';

// LOAD_SCALE=0.2 gives a quick, rough run. LOAD_PROFILE=FOLDER saves Yukon's CPU profiles there.
const SCALE = Number(process.env.LOAD_SCALE ?? 1);
const SECONDS = { warmUp: 15 * SCALE, spell: 3 * SCALE, steady: 60 * SCALE };
const ROUNDS = 5;
const MB = 1e6;

const sum = (values: readonly number[]) => values.reduce((a, b) => a + b, 0);
const waitsIn = (spells: readonly Spell[]) => spells.flatMap(({ waitsMs }) => waitsMs);
const cpuEach = (spells: readonly Spell[]) =>
  sum(spells.map(({ cpuMs }) => cpuMs)) / waitsIn(spells).length;
const ms = (value: number, digits = 2) => `${value.toFixed(digits)} ms`;
const number = (value: number) => value.toLocaleString('en');

function ratio(name: string, value: number, most: number): Figure {
  return { name, value: `${value.toFixed(2)}×`, target: `at most ${most}×`, met: value <= most };
}

function unanswered(name: string, spells: readonly Spell[]): Figure {
  const waits = waitsIn(spells);
  const missed = waits.filter((wait) => wait === Infinity).length;
  return { name, value: `${missed} of ${number(waits.length)}`, target: 'none', met: missed === 0 };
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

async function cost({ crowds, pictureBytes, meanTurns }: Stage): Promise<Figure[]> {
  const rivals = { idle: crowds.idle, usual: crowds.usual, big: crowds.big };
  for (const crowd of Object.values(rivals)) await crowd.clickFor(SECONDS.warmUp);
  const { idle, usual, big } = await inTurns(rivals);
  return [
    {
      name: `CPU a click, do-nothing bot with a ${(pictureBytes / 1000).toFixed(0)} kB PNG`,
      value: ms(cpuEach(idle)),
    },
    {
      name: `CPU a click, ${number(GAMES)} games of ${meanTurns.toFixed(0)} moves on average`,
      value: ms(cpuEach(usual)),
    },
    ratio('  against the do-nothing bot', cpuEach(usual) / cpuEach(idle), 3),
    { name: `CPU a click, ${number(MANY_GAMES)} games`, value: ms(cpuEach(big)) },
    ratio(`  against ${number(GAMES)} games`, cpuEach(big) / cpuEach(usual), 1.2),
    unanswered('Clicks unanswered', [...idle, ...usual, ...big]),
  ];
}

async function steadiness({ crowds, yukon }: Stage): Promise<Figure[]> {
  const before = await yukon.usage('collect');
  // This process has a large heap, and collecting it takes both cores from the bot. So it is
  // collected now, and given room for the whole minute.
  setFlagsFromString('--heap-growing-percent=900');
  setFlagsFromString('--expose-gc');
  runInNewContext('gc()');
  const ownPauses = monitorEventLoopDelay();
  ownPauses.enable();
  const spell = await crowds.usual.clickFor(SECONDS.steady);
  ownPauses.disable();
  const after = await yukon.usage('collect');
  const p99 = percentile(spell.waitsMs, 0.99);
  const change = (measure: 'heap' | 'resident', name: string): Figure => ({
    name: `  ${name} before and after`,
    value: `${(before[measure] / MB).toFixed(1)} and ${(after[measure] / MB).toFixed(1)} MB`,
    target: 'under 10% more',
    met: after[measure] < before[measure] * 1.1,
  });
  return [
    {
      name: `${CLICKS_A_SECOND} clicks a second for ${SECONDS.steady} s: median answer`,
      value: ms(percentile(spell.waitsMs, 0.5), 1),
    },
    { name: '  99th percentile', value: ms(p99, 1), target: 'under 100 ms', met: p99 < 100 },
    { name: '  slowest', value: ms(percentile(spell.waitsMs, 1), 1) },
    { name: '  longest pause of the process that clicks', value: ms(ownPauses.max / 1e6, 1) },
    unanswered('  unanswered', [spell]),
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

async function length({ crowds }: Stage): Promise<Figure[]> {
  const { fresh, capped } = await inTurns({ fresh: crowds.fresh, capped: crowds.capped });
  return [
    { name: 'CPU a click, new game', value: ms(cpuEach(fresh)) },
    { name: `CPU a click, game of ${number(MAX_TURNS)} moves`, value: ms(cpuEach(capped)) },
    ratio('  against a new game', cpuEach(capped) / cpuEach(fresh), 3),
    unanswered('Clicks unanswered', [...fresh, ...capped]),
  ];
}

export const run: Suite = async () => {
  const stage = await setStage();
  try {
    return [...(await cost(stage)), ...(await steadiness(stage)), ...(await length(stage))];
  } finally {
    await stage.close();
  }
};
