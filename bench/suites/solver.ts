import { deal } from '../../src/engine/deal.ts';
import { RULES } from '../../src/engine/rules.ts';
import { toClicks } from '../../src/solver/clicks.ts';
import { decide } from '../../src/solver/decide.ts';
import { nodeBudget } from '../../src/solver/effort.ts';
import { cpuMs, type Figure, percentile, type Suite } from '../report.ts';
import { readCorpus } from '../support/corpus.ts';

export const run: Suite = async () => verdicts();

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
