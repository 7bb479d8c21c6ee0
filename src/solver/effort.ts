import { repeatableRandom } from './random.ts';

/** Whether to go on, given the nodes so far. A node is one position examined. */
export type Budget = (nodes: number) => boolean;

/** The bot budgets in nodes, never in time, so that the same question gets the same answer. */
export function nodeBudget(limit: number): Budget {
  return (nodes) => nodes < limit;
}

/** What the searches for one verdict share. */
export interface Effort {
  readonly budget: Budget;
  readonly random: () => number;
  nodes: number;
  spent: boolean;
}

export function startEffort(budget: Budget): Effort {
  return { budget, random: repeatableRandom(), nodes: 0, spent: false };
}

export function countNode(effort: Effort): void {
  // A budget may read the clock, which costs too much to do at every node.
  if (++effort.nodes % 50 === 0) effort.spent = !effort.budget(effort.nodes);
}
