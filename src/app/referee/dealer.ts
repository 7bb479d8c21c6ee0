import type { RulesName } from '../../engine/rules.ts';
import { SHORT_DEALS } from '../../solver/contract.ts';
import type { Level } from '../contract/commands.ts';
import { playerKey } from '../records/keys.ts';
import { type Caller, randomNumber } from '../services.ts';
import type { Deal } from './game.ts';

export interface Order {
  readonly rules: RulesName;
  readonly number?: bigint;
  readonly level?: Level;
}

/** Always gives a deal. It has a difficulty only if it was picked as winnable. */
export async function dealTo(caller: Caller, { rules, number, level }: Order): Promise<Deal> {
  const [{ solver }, asker] = [caller, playerKey(caller)];
  const from = number ?? randomNumber(caller, SHORT_DEALS) + 1n;
  if (number === undefined && level !== 'any') {
    const found = await solver.findDeal({ rules, difficulty: level, from }, asker);
    return { rules, number: from, ...found, rating: found?.difficulty, awaitsPar: !found };
  }
  // Rated only for the sake of a win. Until then the player is not told that there is one.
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
export function missedProof(order: Order, dealt: Deal): boolean {
  return order.number === undefined && order.level !== 'any' && !dealt.difficulty;
}
