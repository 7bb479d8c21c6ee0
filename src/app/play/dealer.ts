import { deal, MAX_DEAL_DIGITS, parseDealNumber } from '../../engine/deal.ts';
import { RULES_NAMES, type RulesName } from '../../engine/rules.ts';
import { DIFFICULTIES, type Difficulty } from '../../solver/contract.ts';
import { randomNumber, refuse, type Refused, type Services } from '../call.ts';
import type { Options } from '../contract/commands.ts';
import { quote } from '../old-words.ts';
import type { Deal } from './game.ts';

/** Short enough to read out, and plenty to never meet the same deal twice. */
const RANDOM_DEALS = 99_000_000n;

export const LEVELS = [...DIFFICULTIES, 'any'] as const;

export interface Order {
  readonly rules: RulesName;
  readonly number?: bigint;
  readonly level?: Difficulty | 'any';
}

export function rulesOf(options: Options): RulesName {
  return RULES_NAMES.find((name) => name === options.rules) ?? 'yukon';
}

export function readOrder(options: Options): Order | Refused {
  const order = {
    rules: rulesOf(options),
    level: LEVELS.find((level) => level === options.difficulty),
  };
  if (options.deal === undefined) return order;
  const number = parseDealNumber(options.deal);
  if (number !== undefined) return { rules: order.rules, number };
  return refuse(
    `${quote(options.deal)} isn't a deal number. Use a whole number from 1 up, of ${MAX_DEAL_DIGITS} digits at most, or pick easy, medium, hard or any.`,
  );
}

/** Always gives a deal. It has a difficulty only if it was picked as winnable. */
export async function dealTo(services: Services, { rules, number, level }: Order): Promise<Deal> {
  const from = number ?? randomNumber(services, RANDOM_DEALS) + 1n;
  if (number === undefined && level !== 'any') {
    const found = await services.solver.findDeal({ rules, difficulty: level, from });
    return { rules, number: from, ...found };
  }
  // Solved only to have a par for the win. The player is not told the verdict.
  const answer = await services.solver.solve(deal(from), rules);
  return { rules, number: from, clicks: answer.verdict === 'won' ? answer.clicks : undefined };
}

export function missedProof(order: Order, dealt: Deal): boolean {
  return order.number === undefined && order.level !== 'any' && !dealt.difficulty;
}
