// What share of deals can be won: npm run survey -- [RULES] [DEALS] [NODES]
import { deal } from '../src/engine/deal.ts';
import { RULES, RULES_NAMES } from '../src/engine/rules.ts';
import { toClicks } from '../src/solver/clicks.ts';
import { decide } from '../src/solver/decide.ts';
import { nodeBudget } from '../src/solver/effort.ts';
import { cpuMs } from './report.ts';

/** Past the deals that come from Microsoft's weak shuffle. */
const FIRST_DEAL = 100_001;

const [typedRules = 'yukon', ...typedNumbers] = process.argv.slice(2);
const [deals = 10_000, nodes = 1_000_000] = typedNumbers.map(Number);
const name = RULES_NAMES.find((known) => known === typedRules);
if (!name || ![deals, nodes].every((number) => Number.isInteger(number) && number > 0)) {
  console.error(`Usage: npm run survey -- [${RULES_NAMES.join('|')}] [DEALS] [NODES]`);
  process.exit(2);
}

/** One end of Wilson's 95% interval. */
function bound(count: number, side: -1 | 1): number {
  const z = 1.96;
  const spread = z * Math.sqrt((count * (deals - count)) / deals + z ** 2 / 4);
  return (count + z ** 2 / 2 + side * spread) / (deals + z ** 2);
}

const rules = RULES[name];
const counts = { won: 0, lost: 0, unknown: 0 };
for (let number = FIRST_DEAL; number < FIRST_DEAL + deals; number++) {
  const position = deal(BigInt(number));
  const decision = decide(position, rules, nodeBudget(nodes));
  // This throws unless the engine agrees that the line wins.
  if (decision.verdict === 'won') toClicks({ position, rules, line: decision.line });
  counts[decision.verdict]++;
  if (process.stderr.isTTY) process.stderr.write(`\r${number - FIRST_DEAL + 1} of ${deals}\r`);
}

const percent = (share: number): string => `${(share * 100).toFixed(2)}%`;
const { won, lost, unknown } = counts;
console.log(`${name}: ${won} won, ${lost} lost, ${unknown} undecided`);
console.log(
  `${percent(won / deals)} proved winnable; 95% interval, with the undecided going either way: ` +
    `${percent(bound(won, -1))} to ${percent(bound(won + unknown, 1))}`,
);
console.log(`${Math.round(cpuMs() / 1000)} s of CPU`);
