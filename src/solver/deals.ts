import { playBlind } from '../coach/play.ts';
import { deal } from '../engine/deal.ts';
import { RULES, type RulesName } from '../engine/rules.ts';
import type { DealOrder, RatedDeal, WinnableDeal } from './contract.ts';
import { decide } from './decide.ts';
import { rate } from './difficulty.ts';
import { nodeBudget } from './effort.ts';

/** The coach seldom wins a deal that the solver cannot win this quickly, so it is not asked to. */
const SCREENING_NODES = 100;
/** The rarest order, a hard game of Russian, is met by about one deal in 200. */
const MAX_DEALS_TRIED = 5000;

export interface NumberedDeal {
  readonly number: bigint;
  readonly rules: RulesName;
}

export function rateDeal({ number, rules }: NumberedDeal): RatedDeal {
  const position = deal(number);
  const clicks = playBlind(position, RULES[rules]);
  return clicks ? { number, clicks, difficulty: rate(position, RULES[rules]) } : 'coach-loses';
}

/** Makes the cheapest test first. */
export function findDeal(order: DealOrder): WinnableDeal | undefined {
  const rules = RULES[order.rules];
  for (let tried = 0; tried < MAX_DEALS_TRIED; tried++) {
    const number = order.from + BigInt(tried);
    const position = deal(number);
    if (decide(position, rules, nodeBudget(SCREENING_NODES)).verdict !== 'won') continue;
    if (order.difficulty && rate(position, rules) !== order.difficulty) continue;
    const clicks = playBlind(position, rules);
    if (clicks) return { number, clicks, difficulty: order.difficulty ?? rate(position, rules) };
  }
  return undefined;
}
