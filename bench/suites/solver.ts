import { deal } from '../../src/engine/deal.ts';
import { RULES, type Rules } from '../../src/engine/rules.ts';
import { toClicks } from '../../src/solver/clicks.ts';
import { DIFFICULTIES } from '../../src/solver/contract.ts';
import { decide } from '../../src/solver/decide.ts';
import { rate } from '../../src/solver/difficulty.ts';
import { nodeBudget } from '../../src/solver/effort.ts';
import { repeatableRandom } from '../../src/solver/random.ts';
import { cpuMs, type Figure, percentile, type Suite } from '../report.ts';
import { readCorpus } from '../support/corpus.ts';
import { secondPlayerWins } from '../support/second-player.ts';

const DEALS_PER_DIFFICULTY = 100;
const GAMES_PER_DEAL = 2;

export const run: Suite = async () => [...verdicts(), ...Object.values(RULES).map(winRates)];

function verdicts(): Figure[] {
  const rules = RULES.yukon;
  for (let warmUp = 1n; warmUp <= 200n; warmUp++) decide(deal(warmUp), rules, nodeBudget(3000));

  const results = readCorpus().map(({ position, expected }) => {
    const start = cpuMs();
    const decision = decide(position, rules, () => cpuMs() - start < 1000);
    const ms = decision.verdict === 'unknown' ? Infinity : cpuMs() - start;
    // This throws unless the engine agrees that the line wins.
    if (decision.verdict === 'won') toClicks({ position, rules, line: decision.line });
    return { ms, wrong: Number.isFinite(ms) && ![decision.verdict, 'unknown'].includes(expected) };
  });

  const times = results.map(({ ms }) => ms);
  const decidedWithin = (limit: number, required: number): Figure => {
    const share = (100 * times.filter((ms) => ms <= limit).length) / times.length;
    return {
      name: `Decided within ${limit} ms of CPU`,
      value: `${share.toFixed(1)}%`,
      target: `at least ${required}%`,
      met: share >= required,
    };
  };
  const wrong = results.filter((result) => result.wrong).length;
  const median = percentile(times, 0.5);
  return [
    decidedWithin(100, 97),
    decidedWithin(1000, 99),
    { name: 'Verdicts that contradict the corpus', value: `${wrong}`, target: '0', met: !wrong },
    {
      name: 'Median time to a verdict',
      value: `${median.toFixed(2)} ms`,
      target: 'at most 1 ms',
      met: median <= 1,
    },
  ];
}

function winRates(rules: Rules): Figure {
  const random = repeatableRandom();
  const tallies = DIFFICULTIES.map((difficulty) => ({ difficulty, games: 0, wins: 0 }));
  const enough = DEALS_PER_DIFFICULTY * GAMES_PER_DEAL;
  for (let number = 5_000_000n; tallies.some(({ games }) => games < enough); number++) {
    const position = deal(number);
    if (decide(position, rules, nodeBudget(500)).verdict !== 'won') continue;
    const rating = rate(position, rules);
    const tally = tallies.find(({ difficulty, games }) => difficulty === rating && games < enough);
    for (let game = 0; tally && game < GAMES_PER_DEAL; game++) {
      tally.games++;
      if (secondPlayerWins(position, rules, random)) tally.wins++;
    }
  }
  const rates = tallies.map(({ games, wins }) => (100 * wins) / games);
  return {
    name: `A second player's wins at ${rules.name}: easy, medium, hard`,
    value: rates.map((share) => `${Math.round(share)}%`).join(', '),
    target: 'falling',
    met: rates.every((share, index) => share < (rates[index - 1] ?? Infinity)),
  };
}
