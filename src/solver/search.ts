import { isDeadEnd } from './dead-end.ts';
import { appeal } from './ordering.ts';
import { Seen } from './seen.ts';
import { listSteps, playForced, takeStep } from './steps.ts';
import { isSeated, type Table, undoTo } from './table.ts';

export type Outcome = 'won' | 'lost' | 'unknown';

const FIRST_DIVE = 100;
const DIVE_GROWTH = 1.1;
/** Only Alaska's swaps can make a line this long. A longer one might overflow the stack. */
const MAX_TRAIL = 2000;

/** What the searches for one verdict share. */
export interface Effort {
  /** Positions examined so far. */
  nodes: number;
  readonly random: () => number;
}

/** A depth-first search that can be stopped and taken up again. */
export interface Search {
  readonly table: Table;
  readonly effort: Effort;
  /** Positions that are lost or being searched, so that nothing is gained by entering them. */
  readonly seen: Seen;
  /** The hashes in `seen` that are not proved lost, in halves. */
  readonly open: number[];
  diveNodes: number;
  stopAt: number;
}

export function startSearch(table: Table, effort: Effort): Search {
  playForced(table);
  return { table, effort, seen: new Seen(), open: [], diveNodes: FIRST_DIVE, stopAt: 0 };
}

/**
 * Searches up to `nodes` more positions. After a win, the table's trail holds the moves.
 *
 * One early mistake can bury a search in a hopeless branch, so it keeps starting again from the
 * top with the steps in a slightly different order. What it has proved lost stays known.
 */
export function continueSearch(search: Search, nodes: number): Outcome {
  const { table, effort, seen, open } = search;
  const start = table.trail.length;
  const end = effort.nodes + nodes;
  while (effort.nodes < end) {
    search.stopAt = Math.min(end, effort.nodes + search.diveNodes);
    const outcome = dive(search);
    if (outcome !== 'unknown') return outcome;
    undoTo(table, start);
    while (open.length > 0) seen.delete(open.pop() as number, open.pop() as number);
    search.diveNodes *= DIVE_GROWTH;
  }
  return 'unknown';
}

function dive(search: Search): Outcome {
  const { table, effort, open } = search;
  if (table.inPlay === 0) return 'won';
  if (effort.nodes >= search.stopAt || table.trail.length > MAX_TRAIL) return 'unknown';
  if (!search.seen.add(table.hashLow, table.hashHigh)) return 'lost';
  effort.nodes++;
  if (isDeadEnd(table)) return 'lost';
  open.push(table.hashHigh, table.hashLow);

  const here = table.trail.length;
  const steps = listSteps(table)
    .map((step) => ({ step, score: appeal(table, step) + effort.random() }))
    .sort((a, b) => b.score - a.score);
  for (const { step } of steps) {
    const openBefore = open.length;
    const reversible = step.to !== table.home && isSeated(step.card);
    const outcome = takeStep(table, step) ? dive(search) : 'lost';
    if (outcome !== 'lost') return outcome;
    undoTo(table, here);
    // Past a reversible step, "lost" may only mean that the way on leads back through here. Past
    // any other there is no way back, so all that was searched there is proved lost.
    if (!reversible) open.length = openBefore;
  }
  return 'lost';
}
