import { deal } from '../engine/deal.ts';
import type { Position } from '../engine/position.ts';
import { RULES, type RulesName } from '../engine/rules.ts';
import type { DealOrder, Verdict, WinnableDeal } from './contract.ts';
import { decide } from './decide.ts';
import { rate } from './difficulty.ts';
import { nodeBudget } from './effort.ts';
import { shorten } from './shorten.ts';

/** Sized so that no job keeps a worker for much more than a fifth of a second. */
const VERDICT_NODES = 40_000;
export const SHORTENING_NODES = 3500;

/** A deal that takes more is passed over: the next one is likely to be cheaper. */
const DEAL_VERDICT_NODES = 500;
/** Lower than for a hint, because a thousand channels may want a deal in the same minute. */
const DEAL_SHORTENING_NODES = 1200;
/** The rarest order, a hard game of Russian, is met by about one deal in 80. */
const MAX_DEALS_TRIED = 2000;

export interface Question {
  readonly position: Position;
  readonly rules: RulesName;
}

export interface Answer {
  readonly verdict: Verdict;
  /** The work that it took. */
  readonly nodes: number;
}

export function solve({ position, rules }: Question): Answer {
  const decision = decide(position, RULES[rules], nodeBudget(VERDICT_NODES));
  const { verdict, nodes } = decision;
  if (verdict !== 'won') return { verdict: { verdict }, nodes };
  const clicks = shorten({ position, rules: RULES[rules], line: decision.line }, SHORTENING_NODES);
  return { verdict: { verdict, clicks }, nodes: nodes + SHORTENING_NODES };
}

export function findDeal(order: DealOrder): WinnableDeal | undefined {
  const rules = RULES[order.rules];
  for (let tried = 0; tried < MAX_DEALS_TRIED; tried++) {
    const number = order.from + BigInt(tried);
    const position = deal(number);
    const decision = decide(position, rules, nodeBudget(DEAL_VERDICT_NODES));
    if (decision.verdict !== 'won') continue;
    const difficulty = rate(position, rules);
    if (order.difficulty && order.difficulty !== difficulty) continue;
    const clicks = shorten({ position, rules, line: decision.line }, DEAL_SHORTENING_NODES);
    return { number, difficulty, clicks };
  }
  return undefined;
}
