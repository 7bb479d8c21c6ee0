import { deal } from '../engine/deal.ts';
import type { Position } from '../engine/position.ts';
import { RULES, type Rules, type RulesName } from '../engine/rules.ts';
import { toClicks } from './clicks.ts';
import type { Clicks, DealOrder, Verdict, WinnableDeal } from './contract.ts';
import { decide } from './decide.ts';
import { rate } from './difficulty.ts';
import { shorten } from './shorten.ts';
import type { Link } from './table.ts';

const SOLVE_NODES = 60_000;
/** A deal that takes more is passed over: the next one is likely to be cheaper. */
const NODES_PER_DEAL = 1000;
const MAX_DEALS_TRIED = 2000;

export interface Question {
  readonly position: Position;
  readonly rules: RulesName;
}

export interface Answer {
  readonly verdict: Verdict;
  readonly nodes: number;
}

export function solve({ position, rules }: Question): Answer {
  const decision = decide(position, RULES[rules], SOLVE_NODES);
  const { verdict, nodes } = decision;
  if (verdict !== 'won') return { verdict: { verdict }, nodes };
  return {
    verdict: { verdict, clicks: shortClicks(position, decision.line, RULES[rules]) },
    nodes,
  };
}

export function findDeal(order: DealOrder): WinnableDeal | undefined {
  const rules = RULES[order.rules];
  for (let tried = 0; tried < MAX_DEALS_TRIED; tried++) {
    const number = order.from + BigInt(tried);
    const position = deal(number);
    const decision = decide(position, rules, NODES_PER_DEAL);
    if (decision.verdict !== 'won') continue;
    const difficulty = rate(position, rules);
    if (order.difficulty && order.difficulty !== difficulty) continue;
    return { number, difficulty, clicks: shortClicks(position, decision.line, rules) };
  }
  return undefined;
}

function shortClicks(position: Position, line: readonly Link[], rules: Rules): Clicks {
  return toClicks(position, shorten(position, line, rules), rules);
}
