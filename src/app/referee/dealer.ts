import { deal } from '../../engine/deal.ts';
import type { RulesName } from '../../engine/rules.ts';
import type { Level } from '../contract/commands.ts';
import { randomNumber, type Services } from '../services.ts';
import type { Deal } from './game.ts';

/** Short enough to read out, and plenty to never meet the same deal twice. */
const RANDOM_DEALS = 99_000_000n;

export interface Order {
  readonly rules: RulesName;
  readonly number?: bigint;
  readonly level?: Level;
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

/** Whether a winnable deal was ordered and a plain shuffle had to do. */
export function missedProof(order: Order, dealt: Deal): boolean {
  return order.number === undefined && order.level !== 'any' && !dealt.difficulty;
}
