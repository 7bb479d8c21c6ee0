import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { type Budget, startEffort } from './effort.ts';
import { lineOf, type Link } from './links.ts';
import { byRuleOfThumb } from './ordering.ts';
import { startSweeps, sweep } from './relaxation.ts';
import { continueSearch, type Outcome, startSearch } from './search.ts';
import { createPiles, type Piles } from './piles.ts';

/** The plain search settles most deals in its first turn. After that it gets a share. */
const FIRST_TURN = 500;
const PLAIN_SHARE = 0.25;

type Decision = { readonly nodes: number } & (
  | { readonly verdict: 'won'; readonly line: readonly Link[] }
  | { readonly verdict: 'lost' | 'unknown' }
);

/** Takes turns between a plain search and sweeps of easier games, until one of them knows. */
export function decide(position: Position, rules: Rules, budget: Budget): Decision {
  const effort = startEffort(budget);
  const conclude = (verdict: Outcome, piles: Piles): Decision =>
    verdict === 'won'
      ? { verdict, line: lineOf(piles), nodes: effort.nodes }
      : { verdict, nodes: effort.nodes };

  const plain = startSearch(
    createPiles(position, rules, { mergeTwins: true }),
    effort,
    byRuleOfThumb,
  );
  const sweeps = startSweeps(rules);
  for (let turn = FIRST_TURN; ;) {
    const outcome = continueSearch(plain, turn);
    if (outcome !== 'unknown' || effort.spent) return conclude(outcome, plain.piles);
    const before = effort.nodes;
    const swept = sweep(position, rules, sweeps, effort);
    if (swept.outcome !== 'unknown') return conclude(swept.outcome, swept.piles);
    turn = Math.ceil((effort.nodes - before) * PLAIN_SHARE);
  }
}
