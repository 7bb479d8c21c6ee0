import { RULES_NAMES, type RulesName } from '../../engine/rules.ts';
import { SHORT_DEALS } from '../../solver/contract.ts';
import { type Level, LEVELS, type Options } from '../contract/commands.ts';
import { type Context, solverQueue } from '../core/context.ts';
import { randomNumber } from '../core/services.ts';
import type { Deal } from './game.ts';

export interface Order {
  readonly rules: RulesName;
  readonly number?: bigint;
  readonly level?: Level;
}

/** Always gives a deal. It has a difficulty only if it was picked as winnable. */
export async function dealTo(context: Context, { rules, number, level }: Order): Promise<Deal> {
  const [{ solver }, asker] = [context, solverQueue(context)];
  const from = number ?? randomNumber(context, SHORT_DEALS) + 1n;
  if (number === undefined && level !== 'any') {
    const found = await solver.findDeal({ rules, difficulty: level, from }, asker);
    return { rules, number: from, ...found, rating: found?.difficulty, awaitsPar: !found };
  }
  // This finds the par. It stays hidden until a win, since it reveals that the deal is winnable.
  const rated = await solver.rateDeal(from, rules, asker);
  if (rated === 'coach-loses') return { rules, number: from };
  return {
    rules,
    number: from,
    clicks: rated?.clicks,
    rating: rated?.difficulty,
    awaitsPar: !rated,
  };
}

/** Whether a winnable deal was ordered and a plain shuffle had to do. */
export function fellBackToShuffle(order: Order, dealt: Deal): boolean {
  return order.number === undefined && order.level !== 'any' && !dealt.difficulty;
}

/** What the options of a command ask for. */
export function orderOf(options: Options): Order {
  const rules = rulesNamed(options.rules);
  if (options.deal !== undefined) return { rules, number: BigInt(options.deal) };
  return { rules, level: LEVELS.find((level) => level === options.difficulty) };
}

export function rulesNamed(name: string | undefined): RulesName {
  return RULES_NAMES.find((each) => each === name) ?? 'yukon';
}
